import type { ComponentChildren } from 'preact';

/** For what may be wider or taller than its place. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
