import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon } from './icon.tsx';
import { useAction } from './use-action.ts';

/** Why what was just tried has failed. */
export function Complaint({ problem }: { problem?: string }) {
  if (!problem) return null;
  return (
    <p class="complaint" role="alert">
      <Icon name="warning" />
      <span>{problem}</span>
    </p>
  );
}

export function Field({ label, ...input }: { label: string } & InputHTMLAttributes) {
  return (
    <label class="field">
      {label}
      <input required autocomplete="off" autocapitalize="off" spellcheck={false} {...input} />
    </label>
  );
}

interface FormProps {
  /** On its button. */
  readonly verb: string;
  readonly isPrimary?: boolean;
  readonly children: ComponentChildren;
  /** Gets the fields by name. */
  submit(values: Record<string, string>): Promise<unknown>;
}

export function Form({ verb, isPrimary = true, children, submit }: FormProps) {
  const { isBusy, problem, run } = useAction();
  const onSubmit = (event: SubmitEvent) => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.target as HTMLFormElement) as never);
    run(() => submit(values));
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      {children}
      <Complaint problem={problem} />
      <button type="submit" class={isPrimary ? 'primary' : undefined} aria-busy={isBusy}>
        {verb}
      </button>
    </form>
  );
}

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  /** Without it, the dialog only tells something. */
  readonly confirm?: { readonly verb: string; act(): Promise<unknown> };
  onClose(): void;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, children, confirm, onClose }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const { isBusy, problem, run } = useAction();
  useLayoutEffect(() => ref.current?.showModal(), []);
  const close = () => ref.current?.close();
  return (
    <dialog ref={ref} class="question" aria-labelledby={titleId} onClose={onClose}>
      <div class="stack">
        <h2 id={titleId}>{title}</h2>
        {children}
        <Complaint problem={problem} />
        <div class="row">
          <button type="button" onClick={close}>
            {confirm ? 'Cancel' : 'Done'}
          </button>
          {confirm && (
            <button
              type="button"
              class="danger"
              aria-busy={isBusy}
              onClick={() => run(() => confirm.act().then(close))}
            >
              {confirm.verb}
            </button>
          )}
        </div>
      </div>
    </dialog>
  );
}
