import type { EventTotal, FormulaOneTable, Placed } from '@agon/analytics';
import type { FormulaOneReport, Standing } from '@agon/arena';
import { countOf } from '@agon/engine';
import { ELO_COLUMNS, percent } from './standings.ts';
import { type Column, table } from './table.ts';

/** Of a long name, a column's title keeps this many characters from each end. */
const NAME_END = 11;
const GAP = 2;

type Event = FormulaOneTable['events'][number];
type Result = EventTotal & Placed;

/** The sets that were played, with the one that decides last. */
function setsOf(report: FormulaOneReport): [title: string, table: FormulaOneTable][] {
  const sets = [
    ['Public', report.public],
    ['Hidden', report.hidden],
  ] as const;
  return sets.flatMap(([title, set]) => (set ? [[title, set]] : []));
}

function shorten(name: string): string {
  const characters = [...name];
  if (characters.length <= 2 * NAME_END + 1) return name;
  return [...characters.slice(0, NAME_END), '…', ...characters.slice(-NAME_END)].join('');
}

function meanScore({ score, games }: Result): string {
  const mean = score / games;
  return String(Math.abs(mean) < 1 ? Number(mean.toPrecision(2)) : mean.toFixed(1));
}

/** One bot's points, share of wins and mean score in each event, and then its total. */
function botColumn(name: string, total: number, events: readonly Event[]): string[] {
  const results = events.flatMap((event) => event.results.filter((result) => result.name === name));
  const rows = results.map((result) => [
    String(result.points),
    percent(result.wins, result.games),
    meanScore(result),
  ]);
  rows.push([String(total), shareWon(results), '']);
  const widths = rows[0].map((_, part) => Math.max(...rows.map((row) => row[part].length)));
  return rows.map((row) => row.map((text, part) => text.padStart(widths[part])).join(' '));
}

function shareWon(results: readonly Result[]): string {
  const sum = (field: 'wins' | 'games') => results.reduce((all, result) => all + result[field], 0);
  return percent(sum('wins'), sum('games'));
}

/** A row for each event, of which there may be many. Bots that do not fit side by side go on below. */
function eventTables({ standings, events }: FormulaOneTable): string[] {
  const labels = [...events.map(({ event }) => event), 'Total'];
  const room = (process.stdout.columns ?? 160) - Math.max(...labels.map(({ length }) => length));
  const blocks: Column<string>[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const { name, points } of standings) {
    const title = shorten(name);
    const cells = botColumn(name, points, events);
    const width = 2 * GAP + Math.max(title.length, cells[0].length);
    if (used + width > room) {
      blocks.push([{ title: 'Event', left: true, cell: (label) => label }]);
      used = 0;
    }
    used += width;
    blocks
      .at(-1)
      ?.push({ title: ' '.repeat(GAP) + title, cell: (_, row) => ' '.repeat(GAP) + cells[row] });
  }
  return blocks.map((columns) => table(labels, columns));
}

export function describeEvents(report: FormulaOneReport): string[] {
  return setsOf(report).map(
    ([title, set]) =>
      `${title} set, ${countOf(set.events.length, 'event')}: points, share of matches won, mean score\n${eventTables(set).join('\n\n')}`,
  );
}

/** `standings` are in the order of the set that decides. */
export function describeRanking(report: FormulaOneReport, standings: readonly Standing[]): string {
  const sets = setsOf(report).reverse();
  const [[, deciding]] = sets;
  const pointsColumns = sets.map(
    ([title, set]): Column<Standing> => ({
      title: sets.length > 1 ? `${title} points` : 'Points',
      cell: ({ name }) => set.standings.find((standing) => standing.name === name)?.points ?? 0,
    }),
  );
  const ranking = table<Standing>(standings, [
    { title: '#', cell: (_, at) => deciding.standings[at].place },
    { title: 'Bot', left: true, cell: ({ name }) => name },
    pointsColumns[0],
    { title: 'Firsts', cell: (_, at) => deciding.standings[at].places[0] },
    ...pointsColumns.slice(1),
    ...(standings.length > 1 ? ELO_COLUMNS : []),
    { title: 'Games', cell: ({ games }) => games },
    { title: 'Faults', cell: ({ faults }) => faults },
  ]);
  return sets.length > 1 ? `The hidden set decides. Elo is from both.\n${ranking}` : ranking;
}
