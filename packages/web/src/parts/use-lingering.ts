import { useRef } from 'preact/hooks';
import type { Loaded } from './use-loaded.ts';

/** Keeps the last answer on show while another question is on its way. */
export function useLingering<Data>(loaded: Loaded<Data>): Loaded<Data> {
  const last = useRef(loaded.data);
  if (loaded.data !== undefined || loaded.error) last.current = loaded.data;
  return { ...loaded, data: last.current };
}
