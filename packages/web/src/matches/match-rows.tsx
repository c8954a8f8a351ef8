import type { MatchView } from '@agon/arena/client';
import { countOf } from '@agon/engine/errors';
import { BotLink } from '../parts/bot-name.tsx';
import { formatNumber, formatSpan, formatTime } from '../parts/format.ts';
import { Icon } from '../parts/icon.tsx';
import { useNow } from '../parts/use-now.ts';

type Player = MatchView['players'][number];

const MINUTE_MS = 60_000;
const SIGNS = { won: 'W', drew: 'D', lost: 'L' };

/** A lone player, or players who all came first, may have won or lost against the game. */
function fateOf({ rank, won }: Player, { players }: MatchView): keyof typeof SIGNS | undefined {
  if (rank === null) return undefined;
  if (won) return 'won';
  return players.length > 1 && players.every((it) => it.rank === rank) ? 'drew' : 'lost';
}

/** Those who share a role, the winners first. Without roles, each seat is alone. */
function teamsOf({ players }: MatchView): Player[][] {
  if (players[0].role === null) return players.map((player) => [player]);
  const roles = new Set(players.map(({ role }) => role));
  return Array.from(roles, (role) => players.filter((it) => it.role === role)).sort(
    ([a], [b]) => (a.rank ?? 0) - (b.rank ?? 0),
  );
}

function Team({ members, match, bot }: { members: Player[]; match: MatchView; bot?: number }) {
  const [{ role, score }] = members;
  const fate = fateOf(members[0], match);
  const memberOf = ({ bot: id, label, fault }: Player) => (
    <span class={id === bot ? 'named marked' : 'named'}>
      <BotLink bot={id} label={label} />
      {fault && <span class="badge bad">{fault.kind}</span>}
    </span>
  );
  return (
    <li class={role === null ? 'named' : 'named team'}>
      <abbr class={`fate ${fate ?? ''}`} title={fate}>
        {fate && SIGNS[fate]}
      </abbr>
      {role !== null && <small class="role clip muted">{role}</small>}
      <span class="members">{members.map(memberOf)}</span>
      {role === null && score !== null && <small class="muted">{formatNumber(score)}</small>}
    </li>
  );
}

interface MatchRowsProps {
  readonly matches: readonly MatchView[];
  /** The bot that they are about. */
  readonly bot?: number;
  /** Whether to link to the logs, which only a bot's owner has. */
  readonly hasLogs?: boolean;
}

export function MatchRows({ matches, bot, hasLogs }: MatchRowsProps) {
  const now = useNow(MINUTE_MS / 4);
  const ago = (time: string) => {
    const ms = now - Date.parse(time);
    return ms < MINUTE_MS ? 'just now' : `${formatSpan(ms, 1)} ago`;
  };
  const rowOf = (match: MatchView) => {
    const { id, status, stage, scenario, turns, reason, endedAt } = match;
    return (
      <li key={id} class={`match-row ${status}`}>
        <a class="match-link" href={`/matches/${id}`} aria-label={`Match ${id}`}>
          <Icon name={match.hasReplay ? 'play' : 'next'} />
          {id}
        </a>
        <ul class="match-seats">
          {teamsOf(match).map((members, at) => (
            <Team key={at} members={members} match={match} bot={bot} />
          ))}
        </ul>
        <div class="match-facts">
          <span class="named">
            {status === 'void' && <span class="badge bad">void</span>}
            {stage === 'finals' && <span class="badge">finals</span>}
            {match.hidden && (
              <span class="badge">{scenario === null ? 'hidden' : 'hidden set'}</span>
            )}
            {scenario !== null && (
              <span class="clip" title={scenario}>
                {scenario}
              </span>
            )}
          </span>
          {status === 'pending' && <small class="muted">not played yet</small>}
          {endedAt !== null && (
            <small class="clip muted" title={`${reason}, ${formatTime(endedAt)}`}>
              {countOf(turns ?? 0, 'turn')} · {ago(endedAt)}
              {hasLogs && match.hasReplay && (
                <>
                  {' '}
                  · <a href={`/matches/${id}?tab=logs`}>Logs</a>
                </>
              )}
            </small>
          )}
        </div>
      </li>
    );
  };
  return <ol class="match-rows">{matches.map(rowOf)}</ol>;
}
