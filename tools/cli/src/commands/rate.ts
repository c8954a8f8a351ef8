import { crosstable, parseResults, rate } from '@agon/analytics';
import { readText } from '@agon/arena';
import { countOf } from '@agon/engine';
import { printJson, printSections, warn } from '../output/printable.ts';
import {
  crosstableText,
  describePools,
  MAX_CROSSTABLE_BOTS,
  standingsTable,
} from '../output/standings.ts';

const MAX_RESULTS_BYTES = 256 * 2 ** 20;

export function rateFile(path: string, flags: { prior?: number; json?: boolean }): void {
  const results = parseResults(readText(path, MAX_RESULTS_BYTES), path, warn);
  const ratings = rate(results, flags.prior);
  if (flags.json) {
    const pools = describePools(ratings);
    if (pools) warn(pools);
    // A results file does not record faults.
    printJson({
      matches: results.games,
      standings: ratings.map((rating) => ({ ...rating, faults: 0 })),
    });
    return;
  }
  const names = ratings.map((rating) => rating.name);
  printSections(
    `${countOf(results.games, 'game')} between ${countOf(names.length, 'bot')}`,
    standingsTable(ratings, false),
    names.length <= MAX_CROSSTABLE_BOTS ? crosstableText(crosstable(results, names)) : '',
  );
}
