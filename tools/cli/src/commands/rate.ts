import {
  crosstable,
  parseAnyResults,
  type Rating,
  rate,
  rateTables,
  TableResults,
} from '@agon/analytics';
import { readText } from '@agon/arena';
import { countOf } from '@agon/engine';
import { printJson, printSections, warn } from '../output/printable.ts';
import {
  crosstableText,
  describePools,
  MAX_CROSSTABLE_BOTS,
  standingsTable,
} from '../output/standings.ts';
import { describeAdvantages, tableStandings } from '../output/tables.ts';

const MAX_RESULTS_BYTES = 256 * 2 ** 20;

interface RateFlags {
  readonly prior?: number;
  readonly json?: boolean;
}

/** A results file does not record faults. */
const withNoFaults = (ratings: readonly Rating[]) => ratings.map((it) => ({ ...it, faults: 0 }));

export async function rateFile(path: string, flags: RateFlags): Promise<void> {
  const results = parseAnyResults(readText(path, MAX_RESULTS_BYTES), path, warn);
  if (results instanceof TableResults) return rateFileOfTables(results, flags);
  const ratings = rate(results, flags.prior);
  if (flags.json) {
    const pools = describePools(ratings);
    if (pools) warn(pools);
    printJson({ matches: results.games, standings: withNoFaults(ratings) });
    return;
  }
  const names = ratings.map((rating) => rating.name);
  printSections(
    `${countOf(results.games, 'game')} between ${countOf(names.length, 'bot')}`,
    standingsTable(ratings, false),
    names.length <= MAX_CROSSTABLE_BOTS ? crosstableText(crosstable(results, names)) : '',
  );
}

async function rateFileOfTables(results: TableResults, { prior, json }: RateFlags): Promise<void> {
  const { matches } = results;
  const { ratings, roles } = await rateTables(results, prior);
  if (json) return printJson({ matches, standings: withNoFaults(ratings), roles });
  printSections(
    `${countOf(matches, 'game')} among ${countOf(ratings.length, 'bot')}`,
    tableStandings(ratings),
    describeAdvantages(roles),
  );
}
