// Plain counts of how and where a bot loses. They compare nothing, so they need no test.
import { countOf } from '@agon/engine';
import type { Finding } from '../../report/types.ts';
import { formatShare } from '../../report/wording.ts';
import type { Outcomes } from '../field/outcomes.ts';
import type { Dossier } from '../tallies/dossier.ts';
import type { Vocabulary } from '../tallies/vocabulary.ts';

const MOST_TOLD = 3;
const LEAST_COUNT = 5;

const inWords = (items: readonly string[]) => new Intl.ListFormat('en-GB').format(items);

export function faultFindings({ name, lossesByFault }: Dossier, losses: number): Finding[] {
  const kinds = [...lossesByFault].sort((a, b) => b[1] - a[1]);
  const count = kinds.reduce((sum, [, it]) => sum + it, 0);
  if (count === 0) return [];
  const list = kinds.map(([kind, it]) => (kinds.length > 1 ? `${it} ${kind}` : kind)).join(', ');
  const text = `It had a fault (${list}) in ${count} of its ${countOf(losses, 'loss', 'losses')}.`;
  return [{ kind: 'fault', bots: [name], text }];
}

export function mishapFindings(dossier: Dossier, vocabulary: Vocabulary): Finding[] {
  const mishaps = vocabulary.features
    .flatMap(({ name }, feature) =>
      vocabulary.isMishap(feature) ? [{ name, count: dossier.ratio(feature).sum }] : [],
    )
    .filter(({ count }) => count >= LEAST_COUNT)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_TOLD)
    .map(({ name, count }) => `to ${name} (${countOf(count, 'time')})`);
  if (mishaps.length === 0) return [];
  const text = `Its commonest ${mishaps.length > 1 ? 'mishaps are' : 'mishap is'} ${inWords(mishaps)}.`;
  return [{ kind: 'losses', bots: [dossier.name], text }];
}

/** For a lone player, whom no comparison tells of a game or a level that every bot fails. */
export function hardestFindings({ table, rowsOfBot, isSolo }: Outcomes, bot: number): Finding[] {
  const hasGames = table.families.list.length > 1;
  const tallies = (hasGames ? table.families : table.scenarios).list.map((name) => ({
    name,
    games: 0,
    losses: 0,
  }));
  if (!isSolo || tallies.length < 2) return [];
  for (const row of rowsOfBot[bot]) {
    const tally = tallies[hasGames ? table.familyOf[table.scenarioOf(row)] : table.scenarioOf(row)];
    tally.games++;
    tally.losses += 1 - table.rows.points[row];
  }
  const hardest = tallies
    .filter(({ games, losses }) => losses >= LEAST_COUNT && 2 * losses > games)
    .sort((a, b) => b.losses - a.losses || a.games - b.games)
    .slice(0, MOST_TOLD);
  if (hardest.length === 0) return [];
  const lossesIn = (some: typeof tallies) => some.reduce((sum, { losses }) => sum + losses, 0);
  const list = inWords(
    hardest.map(({ name, games, losses }) => `${name} (${losses} of ${games} lost)`),
  );
  const text = `${formatShare(lossesIn(hardest) / lossesIn(tallies))} of its losses come in ${list}.`;
  return [{ kind: 'losses', bots: [table.bots.list[bot]], text }];
}
