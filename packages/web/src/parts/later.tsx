import type { ComponentType } from 'preact';
import { useLoaded } from './use-loaded.ts';

/** A part of a page whose code is fetched once the rest is on show. Until then, or if that fails, it is left out. */
export function later<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  return (props: Props) => {
    const Part = useLoaded(load, load).data?.default;
    return Part ? <Part {...props} /> : null;
  };
}
