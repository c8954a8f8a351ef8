import { formatMs } from '@agon/arena/format-ms';
import type { Evidence } from '@agon/engine';
import type { Ref } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** What was seen of a fault. Those who do not own the bot have little or none of it. */
export function FaultEvidence({ fault }: { fault: Evidence & { readonly detail?: string } }) {
  const { detail, message, cpuMs, wallMs, log } = fault;
  const times = [
    cpuMs !== undefined && `${formatMs(cpuMs)} ms of CPU`,
    wallMs !== undefined && `${formatMs(wallMs)} ms of wall time`,
  ].filter(Boolean);
  return (
    <div class="evidence">
      {detail && <p>{detail}</p>}
      {times.length > 0 && <p class="muted">It took {times.join(' and ')}.</p>}
      {message !== undefined && <Excerpt title="It sent" text={message} />}
      {log?.trim() && <LogExcerpt title="Its log ends" log={log} />}
    </div>
  );
}

/** It opens at its end, which is where a log says what went wrong. */
export function LogExcerpt({ title, log }: { title: string; log: string }) {
  const ref = useRef<HTMLPreElement>(null);
  // In a closed <details> it has no height until that is opened.
  useEffect(() => {
    const pre = ref.current as HTMLElement;
    const size = new ResizeObserver(() => pre.scrollTo(0, pre.scrollHeight));
    size.observe(pre);
    return () => size.disconnect();
  }, [log]);
  return <Excerpt title={title} text={log.trimEnd()} textRef={ref} />;
}

interface ExcerptProps {
  readonly title: string;
  readonly text: string;
  readonly textRef?: Ref<HTMLPreElement>;
}

export function Excerpt({ title, text, textRef }: ExcerptProps) {
  return (
    <figure class="excerpt">
      <figcaption>{title}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <pre ref={textRef} tabIndex={0}>
        {text}
      </pre>
    </figure>
  );
}
