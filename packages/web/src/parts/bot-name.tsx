import type { BotView } from '@agon/arena/client';

/** A label, in which the team stands out from the bot's own name and version. */
export function BotName({ label }: { label: string }) {
  const cut = label.includes('/') ? label.indexOf('/') : label.length;
  return (
    <span class="bot-name clip" title={label}>
      {label.slice(0, cut)}
      <span>{label.slice(cut)}</span>
    </span>
  );
}

export function BotLink({ bot, label }: { bot: number; label: string }) {
  return (
    <a class="bot-link" href={`/bots/${bot}`}>
      <BotName label={label} />
    </a>
  );
}

/** An upload that is playing has none. */
export function BotMarks({ bot: { kind, online, status, disqualified } }: { bot: BotView }) {
  return (
    <>
      {kind === 'house' && <span class="badge">house</span>}
      {kind === 'connected' && status === 'active' && (
        <span class={online ? 'presence online' : 'presence'}>
          <span>{online ? 'connected' : 'away'}</span>
        </span>
      )}
      {status !== 'active' && (
        <span class={status === 'failed' ? 'badge bad' : 'badge'}>{status}</span>
      )}
      {disqualified && <span class="badge bad">disqualified</span>}
    </>
  );
}
