import type { BotView } from '@agon/arena/client';
import { countOf } from '@agon/engine/errors';
import type { ComponentChildren } from 'preact';
import { useApi } from '../arena/use-api.ts';
import { formatElo, formatNumber } from '../parts/format.ts';
import { formatInterval, formatPoints, formatScore } from '../standings/figures.ts';
import { useLeaders } from '../standings/use-leaders.ts';

interface FactProps {
  readonly name: string;
  readonly remark?: string;
  readonly children: ComponentChildren;
}

function Fact({ name, remark, children }: FactProps) {
  return (
    <div class="card">
      <dt>{name}</dt>
      <dd class="figure">{children}</dd>
      <dd class="hint">{remark}</dd>
    </div>
  );
}

/** The figures of a bot that is on the ladder. */
export function Facts({ bot }: { bot: BotView }) {
  const total = useLeaders(bot.contest).data?.total;
  const enjoyment = useApi<{ count: number; mean: number | null }>(
    `/bots/${bot.id}/enjoyment`,
  ).data;
  if (!bot.rating) return null;
  const { rank, bestRank, worstRank, elo, low, high, games, points, faults } = bot.rating;
  const isRated = low !== null && high !== null;
  return (
    <dl class="bot-facts">
      <Fact name="Rank" remark={bestRank === worstRank ? '' : `95%: ${bestRank} to ${worstRank}`}>
        {rank ?? '–'} {total && <small>of {formatNumber(total)}</small>}
      </Fact>
      <Fact
        name="Elo"
        remark={isRated ? `95%: ${formatInterval(low, high)}` : 'It has yet to play'}
      >
        {isRated ? formatElo(elo) : '–'}
      </Fact>
      <Fact name="Games">{formatNumber(games)}</Fact>
      <Fact name="Score" remark={formatPoints(points)}>
        {formatScore(bot.rating)}
      </Fact>
      <Fact name="Faults" remark={faults > 0 ? 'matches with one' : ''}>
        {faults > 0 ? (
          <a class="bad" href="#faults">
            {formatNumber(faults)}
          </a>
        ) : (
          0
        )}
      </Fact>
      <Fact
        name="Fun to play"
        remark={enjoyment?.count ? countOf(enjoyment.count, 'rating') : 'Nobody has said yet'}
      >
        {enjoyment?.mean?.toFixed(1) ?? '–'} {enjoyment?.mean && <small>of 5</small>}
      </Fact>
    </dl>
  );
}
