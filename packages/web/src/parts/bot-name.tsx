import type { BotView } from '@agon/arena/client';

/** A label, in which the team stands out from the bot's own name and version, or stands alone. */
export function BotName({ label, isShort }: { label: string; isShort?: boolean }) {
  const cut = label.includes('/') ? label.indexOf('/') : label.length;
  return (
    <span class="bot-name clip" title={label}>
      <b>{label.slice(0, cut)}</b>
      {!isShort && label.slice(cut)}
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
export function BotMarks({ bot }: { bot: BotView }) {
  const { kind, online, status, provisional, disqualified } = bot;
  const presence = online ? 'connected' : 'away';
  return (
    <>
      {kind === 'house' && <span class="badge">house</span>}
      {provisional && (
        <span
          class="badge"
          title="It has too few games to be placed, and is seeded after all that have enough"
        >
          provisional
        </span>
      )}
      {kind === 'connected' && status === 'active' && (
        <span class={`presence ${presence}`} title={presence}>
          <span>{presence}</span>
        </span>
      )}
      {status !== 'active' && (
        <span class={status === 'failed' ? 'badge bad' : 'badge'}>{status}</span>
      )}
      {disqualified && <span class="badge bad">disqualified</span>}
    </>
  );
}
