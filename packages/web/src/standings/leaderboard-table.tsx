import type { BotView } from '@agon/arena/client';
import { useSession } from '../arena/session.ts';
import { BotLink, BotMarks } from '../parts/bot-name.tsx';
import { formatNumber } from '../parts/format.ts';
import { Notice, WhenLoaded } from '../parts/notice.tsx';
import { formatRanks, formatScore, type Rating } from './figures.ts';
import { EloCells, EloHeadings, scaleOf } from './interval.tsx';
import { useLeaders } from './use-leaders.ts';

/** The best `limit` bots of a contest, 25 at most, live. Its size follows the font's. */
export function Leaders({ contest, limit }: { contest: string; limit: number }) {
  return (
    <WhenLoaded loaded={useLeaders(contest)} failure="The leaderboard could not be loaded">
      {({ items }) =>
        items.length > 0 ? (
          <LeaderboardTable bots={items.slice(0, limit)} />
        ) : (
          <Notice title="No bots yet" />
        )
      }
    </WhenLoaded>
  );
}

export interface Choice {
  readonly bots: readonly number[];
  readonly isFull: boolean;
  toggle(bot: number): void;
}

interface LeaderboardTableProps {
  readonly bots: readonly BotView[];
  /** Shown after a gap. */
  readonly further?: readonly BotView[];
  /** Gives each row a box to tick. */
  readonly choice?: Choice;
}

const isRated = (bot: BotView): bot is BotView & { rating: Rating } => bot.rating !== null;

export function LeaderboardTable({ bots, further = [], choice }: LeaderboardTableProps) {
  const team = useSession()?.team?.name;
  const groups = [bots, further].map((group) => group.filter(isRated));
  const ratings = groups.flat().map(({ rating }) => rating);
  const scale = scaleOf(ratings);
  const digits = String(Math.max(10, ...ratings.map(({ worstRank }) => worstRank ?? 0))).length;
  const rowOf = (bot: BotView & { rating: Rating }) => {
    const { id, label, rating } = bot;
    const isChosen = choice?.bots.includes(id);
    return (
      <tr key={id} class={bot.team === team ? 'own' : undefined}>
        <td class="rank">
          <b>{rating.rank ?? '–'}</b> <small class="muted">{formatRanks(rating)}</small>
        </td>
        <th scope="row">
          <span class="named">
            <BotLink bot={id} label={label} />
            {bot.team === team && <span class="badge yours">yours</span>}
            <BotMarks bot={bot} />
          </span>
        </th>
        <EloCells estimate={rating} scale={scale} />
        <td class="games number">{formatNumber(rating.games)}</td>
        <td class="score number">{formatScore(rating)}</td>
        <td class={`faults number ${rating.faults > 0 ? 'bad' : 'muted'}`}>
          {formatNumber(rating.faults)}
        </td>
        {choice && (
          <td class="choice">
            <input
              type="checkbox"
              aria-label={`Chart ${label}`}
              checked={isChosen}
              disabled={choice.isFull && !isChosen}
              onChange={() => choice.toggle(id)}
            />
          </td>
        )}
      </tr>
    );
  };
  return (
    <div class="standings" style={{ '--digits': digits }}>
      <table>
        <thead>
          <tr>
            <th class="rank" title="With its 95% interval">
              Rank
            </th>
            <th>Bot</th>
            <EloHeadings scale={scale} />
            <th class="games number">Games</th>
            <th class="score number">Score</th>
            <th class="faults number">Faults</th>
            {choice && <th class="choice">Chart</th>}
          </tr>
        </thead>
        {groups.map((group, at) => group.length > 0 && <tbody key={at}>{group.map(rowOf)}</tbody>)}
      </table>
    </div>
  );
}
