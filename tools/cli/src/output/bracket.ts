// The report of a Swiss or an elimination.
import type { Bracket, Placing, Round, Standing, Tie } from '@agon/arena';
import { countOf } from '@agon/engine';
import { printable } from './printable.ts';
import { describePools, ELO_COLUMNS, percent } from './standings.ts';
import { bold, type Column, table } from './table.ts';

/** Past this, a round is summed up in a line. */
const MAX_SHOWN_TIES = 16;

export function describeBracket(bracket: Bracket, standings: readonly Standing[]): string[] {
  const { rounds, tieMatches } = bracket;
  return [
    `Ties of ${tieMatches} matches, played from both seats`,
    ...rounds.map((round) => describeRound(round, tieMatches)),
    describePools(standings) ?? '',
    placings(bracket.standings.map((placing, at) => ({ ...standings[at], ...placing }))),
  ];
}

function describeRound({ name, ties, byes }: Round, tieMatches: number): string {
  if (ties.length > MAX_SHOWN_TIES)
    return `${bold(name)}: ${countOf(ties.length, 'tie')}, which --json lists`;
  const rows = ties.map((tie) => {
    const [first, second] = tie.winner === tie.sides[1].name ? tie.sides.toReversed() : tie.sides;
    return [
      `  ${first.name}`,
      `${first.points.toFixed(1)} - ${second.points.toFixed(1)}`,
      `${second.name}`,
      remarkOn(tie, tieMatches),
    ];
  });
  const columns = [0, 1, 2, 3].map((at) => ({
    title: '',
    left: at !== 1,
    cell: (row: string[]) => row[at],
  }));
  const who = byes.length > MAX_SHOWN_TIES ? `the first ${byes.length} seeds` : byes.join(', ');
  const satOut = byes.length > 0 ? [printable(`  Bye: ${who}`)] : [];
  return [bold(name), table(rows, columns), ...satOut].join('\n');
}

function remarkOn({ result, matches }: Tie, tieMatches: number): string {
  const pairs = (matches.length - tieMatches) / 2;
  const remarks = [
    result === 'draw' && 'drawn',
    result === 'seed' && 'to the higher seed',
    pairs > 0 && `after ${countOf(pairs, 'extra pair')}`,
  ];
  return remarks.filter(Boolean).join(' ');
}

function placings(rows: readonly (Placing & Omit<Standing, 'wins'>)[]): string {
  type Columns = Column<(typeof rows)[number]>[];
  const ofSwiss: Columns = [
    { title: 'Won-drawn-lost', cell: ({ wins, draws, losses }) => `${wins}-${draws}-${losses}` },
    { title: 'Score', cell: ({ swiss }) => swiss?.score.toFixed(1) ?? '' },
    { title: 'Buchholz', cell: ({ swiss }) => swiss?.buchholz.toFixed(1) ?? '' },
    { title: 'S-B', cell: ({ swiss }) => swiss?.sonnebornBerger.toFixed(2) ?? '' },
  ];
  const ofElimination: Columns = [
    { title: 'Won-lost', cell: ({ wins, losses }) => `${wins}-${losses}` },
  ];
  return table(rows, [
    { title: '#', cell: ({ place }) => place },
    { title: 'Bot', left: true, cell: ({ name }) => name },
    { title: 'Seed', cell: ({ seed }) => seed },
    ...(rows[0].swiss ? ofSwiss : ofElimination),
    { title: 'Games', cell: ({ games }) => games },
    { title: 'Share', cell: ({ points, games }) => percent(points, games) },
    ...ELO_COLUMNS,
    { title: 'Faults', cell: ({ faults }) => faults },
  ]);
}
