import type { ContestView } from '@agon/arena/client';

const WORDS = {
  upcoming: 'Not open yet',
  open: 'Open',
  placing: 'Placing the last entries',
  finals: 'Finals',
  finished: 'Finished',
};

/** Whether the ladder has stopped for good. */
export const isFrozen = (phase?: ContestView['phase']) =>
  phase === 'finals' || phase === 'finished';

export function PhaseBadge({ phase }: Pick<ContestView, 'phase'>) {
  const isLively = phase === 'open' || phase === 'finals';
  return <span class={isLively ? 'badge good' : 'badge'}>{WORDS[phase]}</span>;
}
