/** A label, in which the team stands out from the bot's own name and version. */
export function BotName({ label }: { label: string }) {
  const cut = label.includes('/') ? label.indexOf('/') : label.length;
  return (
    <span class="bot-name clip" title={label}>
      <b>{label.slice(0, cut)}</b>
      {label.slice(cut)}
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
