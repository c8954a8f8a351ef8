import { openSync, writeFileSync } from 'node:fs';
import { formatCsvRow, type TableMatch } from '@agon/analytics';
import { type MatchResult, onFile, type PlayedMatch } from '@agon/arena';
import { moveAside } from './claim-output.ts';

type Columns<Result = MatchResult> = Record<string, (result: Result) => string | number>;

const OF_TWO_SIDES: Columns = {
  player_a: ({ sides }) => sides[0].name,
  player_b: ({ sides }) => sides[1].name,
  score_a: ({ points }) => points,
  sample_id: ({ sampleId }) => sampleId,
};

const OF_ONE_SIDE: Columns = {
  player: ({ sides }) => sides[0].name,
  won: ({ sides }) => sides[0].wins,
  score: ({ sides }) => sides[0].score,
  event: ({ stage }) => stage?.event ?? '',
  set: ({ stage }) => (stage?.hidden ? 'hidden' : 'public'),
};

const OF_ANY_MATCH = ['match', 'scenario', 'seed', 'turns', 'reason'] as const;

export const columnsOfSides = (sides: number) => (sides === 1 ? OF_ONE_SIDE : OF_TWO_SIDES);

export function columnsOfTable(seats: number): Columns<PlayedMatch & TableMatch> {
  const columns: Columns<TableMatch> = {};
  for (let seat = 0; seat < seats; seat++) {
    columns[`player_${seat}`] = ({ players }) => players[seat];
    columns[`role_${seat}`] = ({ roles }) => roles?.[seat] ?? '';
    columns[`rank_${seat}`] = ({ ranks }) => ranks[seat];
  }
  return columns;
}

/** Each row is written as it comes, so that an interrupted tournament keeps its results. */
export function openResultsFile<Result extends PlayedMatch>(
  path: string,
  columns: Columns<Result>,
): (result: Result) => void {
  const file = onFile('write', path, () => {
    moveAside(path);
    return openSync(path, 'w');
  });
  const write = (cells: (string | number)[]) =>
    onFile('write', path, () => writeFileSync(file, formatCsvRow(cells)));
  write([...Object.keys(columns), ...OF_ANY_MATCH]);
  return (result) =>
    write([
      ...Object.values(columns).map((cell) => cell(result)),
      ...OF_ANY_MATCH.map((field) => result[field]),
    ]);
}
