import { type Budget, countOf, type Replay, sumThinkTime } from '@agon/engine';
import { describeFault } from './faults.ts';
import { printable } from './printable.ts';
import { bold, formatMs, table } from './table.ts';

export function describeBudget(budget: Budget): string {
  return `${'steps' in budget ? countOf(budget.steps, 'step') : `${budget.ms} ms`} a decision`;
}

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
      const own = faults
        .filter((fault) => fault.seat === seat)
        .map(({ seat: _, ...fault }) => fault);
      const { decisions, totalMs, maxMs } = sumThinkTime(thinkMs[seat]);
      return {
        name,
        rank: outcome.ranks[seat],
        score: outcome.scores[seat],
        fault: own.at(0) ?? null,
        faults: own.length,
        timing: replay.timing[seat],
        meanThinkMs: totalMs / (decisions || 1),
        maxThinkMs: maxMs,
      };
    }),
  };
}

export function describeMatch(replay: Replay): string {
  const { game, scenario, seed, budget, turns, reason, players } = summariseMatch(replay);
  const winners = players.filter(({ rank }) => rank === 1).map(({ name }) => name);
  const verdict =
    players.length === 1
      ? 'It ended'
      : winners.length === players.length
        ? 'A draw'
        : `${winners.join(' and ')} won`;
  const seats = table(players, [
    { title: 'Seat', cell: (_, seat) => seat },
    { title: 'Bot', left: true, cell: ({ name }) => name },
    { title: 'Rank', cell: ({ rank }) => rank },
    { title: 'Score', cell: ({ score }) => score },
    { title: 'Mean ms', cell: ({ meanThinkMs }) => formatMs(meanThinkMs) },
    { title: 'Max ms', cell: ({ maxThinkMs }) => formatMs(maxThinkMs) },
    { title: 'Clock', left: true, cell: ({ timing }) => timing },
  ]);
  const faults = players.flatMap(({ name, fault, faults }, seat) => {
    const more = faults > 1 ? `\n  It had ${countOf(faults - 1, 'more fault')} in this match.` : '';
    return fault ? describeFault(name, { ...fault, seat }) + more : [];
  });
  return [
    printable(`${game} (${scenario}), seed ${seed}, ${describeBudget(budget)}`),
    '',
    seats,
    '',
    bold(printable(`${verdict} after ${countOf(turns, 'turn')} (${reason}).`)),
    ...faults,
  ].join('\n');
}
