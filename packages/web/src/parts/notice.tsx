import { messageOf } from '@agon/engine/errors';
import type { ComponentChildren } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { Icon } from './icon.tsx';
import type { Loaded } from './use-loaded.ts';

interface NoticeProps {
  readonly title: string;
  readonly isProblem?: boolean;
  readonly children?: ComponentChildren;
}

/** Stands in the place of what is empty, missing or broken. */
export function Notice({ title, isProblem, children }: NoticeProps) {
  return (
    <div class="notice" role={isProblem ? 'alert' : undefined}>
      {isProblem && <Icon name="warning" />}
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading({ children = 'Loading…' }: { children?: string }) {
  return (
    <p class="loading" role="status">
      {children}
    </p>
  );
}

export function NotFound() {
  return (
    <Notice title="There is no such page">
      <a href="/">Go to the event</a>
    </Notice>
  );
}

interface ProblemProps {
  readonly title: string;
  readonly error: unknown;
  retry?(): void;
}

export function Problem({ title, error, retry }: ProblemProps) {
  return (
    <Notice title={title} isProblem>
      <p>{messageOf(error)}</p>
      {retry && (
        <button type="button" onClick={() => retry()}>
          Try again
        </button>
      )}
    </Notice>
  );
}

interface WhenLoadedProps<Data> {
  readonly loaded: Loaded<Data>;
  /** The title if it fails. */
  readonly failure?: string;
  children(data: Data): ComponentChildren;
}

export function WhenLoaded<Data>({
  loaded: { data, error, reload },
  failure = 'This could not be loaded',
  children,
}: WhenLoadedProps<Data>) {
  if (data !== undefined) return <>{children(data)}</>;
  return error ? <Problem title={failure} error={error} retry={reload} /> : <Loading />;
}

interface GuardProps {
  readonly title: string;
  /** When it changes, the children are tried again. */
  readonly subject?: unknown;
  readonly children: ComponentChildren;
}

/** Keeps what its children throw from the rest of the page. */
export function Guard({ title, subject, children }: GuardProps) {
  const [error, retry] = useErrorBoundary((thrown) => console.error(thrown));
  useLayoutEffect(() => void (error && retry()), [subject]);
  return error ? <Problem title={title} error={error} retry={retry} /> : children;
}
