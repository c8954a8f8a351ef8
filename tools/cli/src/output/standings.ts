import { type CrosstableRow, gamesOf, pointsOf, type Rating, type Tally } from '@agon/analytics';
import { formatMs } from '@agon/arena';
import { countOf, type Timing } from '@agon/engine';
import { type Column, table } from './table.ts';

/** Past this, a crosstable is too wide to read. */
export const MAX_CROSSTABLE_BOTS = 20;

type Row = CrosstableRow & { readonly timing?: Timing | null };
type Standing = Rating & { readonly faults?: number };

export function signed(elo: number | null): string {
  if (elo === null) return '';
  const whole = Math.round(elo);
  return whole > 0 ? `+${whole}` : String(whole + 0);
}

/** Rounds to 0% or 100% only what is exactly that. */
export function percent(points: number, games: number): string {
  if (games === 0) return '';
  const exact = (100 * points) / games;
  return `${exact > 0 && exact < 100 ? Math.min(99, Math.max(1, Math.round(exact))) : exact}%`;
}

export function intervalText({ low, high }: Pick<Rating, 'low' | 'high'>): string {
  return low === null ? '' : `${signed(low)} to ${signed(high).padStart(4)}`;
}

export const ELO_COLUMNS: readonly Column<Rating>[] = [
  { title: 'Elo', cell: ({ elo, games }) => (games > 0 ? signed(elo) : '') },
  {
    title: '95% interval',
    cell: intervalText,
  },
];

function poolTable(pool: readonly Standing[], withFaults: boolean): string {
  const columns: Column<Standing>[] = [
    { title: '#', cell: ({ elo }) => pool.findIndex((other) => other.elo === elo) + 1 },
    { title: 'Bot', left: true, cell: ({ name }) => name },
    ...ELO_COLUMNS,
    { title: 'Games', cell: ({ games }) => games },
    { title: 'Points', cell: ({ points }) => points.toFixed(1) },
    { title: 'Score', cell: ({ points, games }) => percent(points, games) },
  ];
  if (withFaults) columns.push({ title: 'Faults', cell: ({ faults = 0 }) => faults });
  return table(pool, columns);
}

/** What to tell the user if some bots cannot be compared. */
export function describePools(standings: readonly Standing[]): string | undefined {
  const pools = standings.reduce((most, { pool }) => Math.max(most, pool), 1);
  if (pools === 1) return undefined;
  return (
    `The bots form ${pools} groups that never met, even through other bots. ` +
    'Each group is rated apart, with mean 0, and its ratings cannot be compared with those of another.'
  );
}

export function standingsTable(standings: readonly Standing[], withFaults: boolean): string {
  const statement = describePools(standings);
  if (!statement) return poolTable(standings, withFaults);
  const pools: Standing[][] = [];
  for (const standing of standings) {
    pools[standing.pool - 1] ??= [];
    pools[standing.pool - 1].push(standing);
  }
  const tables = pools.map(
    (pool, index) =>
      `Group ${index + 1}: ${countOf(pool.length, 'bot')}\n${poolTable(pool, withFaults)}`,
  );
  return [statement, ...tables].join('\n\n');
}

export function crosstableText(rows: readonly Row[]): string {
  const score = (tally: Tally | null) => (tally ? percent(pointsOf(tally), gamesOf(tally)) : '·');
  const opponents = rows.length > MAX_CROSSTABLE_BOTS ? [] : rows;
  const columns: Column<Row>[] = [
    { title: '', cell: (_, index) => index + 1 },
    { title: opponents.length > 0 ? 'Score against' : 'Bot', left: true, cell: ({ name }) => name },
    ...opponents.map((_, opponent) => ({
      title: String(opponent + 1),
      cell: ({ against }: CrosstableRow) => score(against[opponent]),
    })),
  ];
  if (rows.some((row) => row.meanThinkMs !== null)) {
    columns.push(
      { title: 'Mean ms', cell: (row) => formatMs(row.meanThinkMs) },
      { title: 'Max ms', cell: (row) => formatMs(row.maxThinkMs) },
      { title: 'Clock', left: true, cell: (row) => row.timing ?? '' },
    );
  }
  return table(rows, columns);
}
