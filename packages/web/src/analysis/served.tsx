// What a report needs around it in an arena.
import type { AnalysisView } from '@agon/arena/client';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatTime } from '../parts/format.ts';
import { type Links, LinksContext } from '../report/links.tsx';

export function ArenaLinks({
  ids,
  children,
}: Pick<AnalysisView, 'ids'> & { children: ComponentChildren }) {
  const links = useMemo((): Links => {
    const idOf = new Map(ids);
    return {
      isFile: false,
      bot: (label) => (idOf.has(label) ? `/bots/${idOf.get(label)}` : undefined),
      turn: ({ match, turn }) => `/matches/${encodeURIComponent(match)}?turn=${turn}`,
    };
  }, [ids]);
  return <LinksContext value={links}>{children}</LinksContext>;
}

export const describeMaking = ({ madeAt }: Pick<AnalysisView, 'madeAt'>) =>
  `${madeAt ? `Made on ${formatTime(madeAt)}. ` : ''}Hidden matches are left out.`;

const WHY_NONE = {
  waiting: 'The matches are being analysed. This will show as soon as that is done.',
  failed: 'The analysis has failed. The server has logged why.',
  ready: 'Not enough games. This will show once there is a match to analyse.',
};

/** In place of a report. */
export function NoAnalysis({ status }: Pick<AnalysisView, 'status'>) {
  return (
    <p class="card muted" role={status === 'failed' ? 'alert' : 'status'}>
      {WHY_NONE[status]}
    </p>
  );
}
