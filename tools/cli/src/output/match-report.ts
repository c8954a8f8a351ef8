import { describeFault, formatMs } from '@agon/arena';
import {
  chiefFault,
  countOf,
  describeBudget,
  describeVerdict,
  type Fault,
  type Replay,
  sumThinkTime,
} from '@agon/engine';
import { printable } from './printable.ts';
import { bold, type Column, table } from './table.ts';

const withoutSeat = ({ seat: _, ...fault }: Fault) => fault;

/** What `match` and `replay` print with --json. */
export function summariseMatch(replay: Replay) {
  const { game, scenario, seed, budget, actions, outcome, faults, thinkMs } = replay;
  return {
    game: game.id,
    scenario: scenario.name,
    options: scenario.options,
    seed,
    budget,
    turns: actions.length,
    reason: outcome.reason,
    players: replay.players.map((name, seat) => {
      const own = faults.filter((fault) => fault.seat === seat);
      const chief = chiefFault(own);
      const { decisions, totalMs, maxMs } = sumThinkTime(thinkMs[seat]);
      return {
        name,
        role: replay.roles?.[seat],
        rank: outcome.ranks[seat],
        score: outcome.scores[seat],
        won: outcome.won?.[seat],
        fault: chief ? withoutSeat(chief) : null,
        faults: own.length,
        timing: replay.timing[seat],
        meanThinkMs: totalMs / (decisions || 1),
        maxThinkMs: maxMs,
      };
    }),
  };
}

const TIME_COLUMNS: Column<ReturnType<typeof summariseMatch>['players'][number]>[] = [
  { title: 'Mean ms', cell: ({ meanThinkMs }) => formatMs(meanThinkMs) },
  { title: 'Max ms', cell: ({ maxThinkMs }) => formatMs(maxThinkMs) },
  { title: 'Clock', left: true, cell: ({ timing }) => timing },
];

export function describeMatch(replay: Replay): string {
  const { game, scenario, seed, budget, turns, reason, players } = summariseMatch(replay);
  const { won } = replay.outcome;
  // An imported game has neither times nor a budget.
  const isTimed = replay.thinkMs.some((times) => times.length > 0);
  const seats = table(players, [
    { title: 'Seat', cell: (_, seat) => seat },
    { title: 'Bot', left: true, cell: ({ name }) => name },
    ...(replay.roles ? [{ title: 'Role', left: true, cell: ({ role = '' }) => role }] : []),
    ...(won
      ? [
          {
            title: 'Result',
            left: true,
            cell: (_: unknown, seat: number) => (won[seat] ? 'won' : 'lost'),
          },
        ]
      : []),
    { title: 'Rank', cell: ({ rank }) => rank },
    { title: 'Score', cell: ({ score }) => score },
    ...(isTimed ? TIME_COLUMNS : []),
  ]);
  const faults = players.flatMap(({ name, fault, faults }, seat) => {
    const more = faults > 1 ? `\n  It had ${countOf(faults - 1, 'more fault')} in this match.` : '';
    return fault ? describeFault(name, { ...fault, seat }) + more : [];
  });
  return [
    printable(
      `${game}${scenario === game ? '' : ` (${scenario})`}, seed ${seed}${isTimed ? `, ${describeBudget(budget)}` : ''}`,
    ),
    '',
    seats,
    '',
    bold(printable(`${describeVerdict(replay)} after ${countOf(turns, 'turn')} (${reason}).`)),
    ...faults,
  ].join('\n');
}
