import type { BotView } from '@agon/arena/client';

function statusOf({ status, disqualified, online }: BotView): [words: string, tone?: string] {
  if (disqualified) return ['disqualified', 'bad'];
  if (status === 'failed') return ['failed its trial', 'bad'];
  if (status !== 'active') return [status];
  if (online === null) return ['on the ladder', 'good'];
  return online ? ['connected', 'good'] : ['away'];
}

export function BotStatus({ bot }: { bot: BotView }) {
  const [words, tone = ''] = statusOf(bot);
  return <span class={`badge ${tone}`}>{words}</span>;
}
