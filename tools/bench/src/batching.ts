// Positions a second in whole searches, by the size of their batches. Walking the tree and encoding count.
import { createMctsBot } from '@agon/bots';
import { guidedSearch, networkOptions } from '@agon/bots/neural';
import { type BotContext, loadScenarios, playMatch } from '@agon/engine';
import { type PlanetWars, planetWars, type View } from '@agon/planet-wars';
import { cpuSeconds, type Figures, rounded, type Settings } from './measure.ts';
import { openShipped } from './networks.ts';

const BATCHES = [1, 8, 32, 128];

/** What seat 0 is shown in a match between plain searches. */
async function viewsOfMatch(seed: number) {
  const views: View[] = [];
  let context: BotContext<PlanetWars> | undefined;
  const create = (given: BotContext<PlanetWars>) => {
    context ??= given;
    return createMctsBot(given);
  };
  await playMatch({
    game: planetWars,
    scenario: loadScenarios(planetWars)[0],
    seed: String(seed),
    budget: { steps: 200 },
    players: ['one', 'other'].map((name) => ({ name, create })),
    onTurn(referee) {
      if (referee.toAct().length > 0) views.push(referee.view(0));
    },
  });
  return { context: context as BotContext<PlanetWars>, views };
}

export async function benchBatching({ scale }: Settings): Promise<Figures> {
  const network = await openShipped();
  const spent = BATCHES.map(() => ({ seconds: 0, positions: 0, calls: 0 }));
  for (let match = 0; match < Math.ceil(3 * scale); match++) {
    const { context, views } = await viewsOfMatch(match);
    for (const [at, batch] of BATCHES.entries()) {
      const joined = network.join(context);
      const search = guidedSearch(context, joined, networkOptions.parse({ value: 0.8, batch }));
      const { tally } = joined.evaluator;
      const [start, before] = [cpuSeconds(), { ...tally }];
      for (const view of views) await search.decide(view, { steps: Math.ceil(2000 * scale) });
      spent[at].seconds += cpuSeconds() - start;
      spent[at].positions += tally.positions - before.positions;
      spent[at].calls += tally.calls - before.calls;
    }
  }
  await network.close();
  return Object.fromEntries(
    spent.flatMap(({ seconds, positions, calls }, at) => [
      [`batch ${BATCHES[at]} perCpuSec`, Math.round(positions / seconds)],
      [`batch ${BATCHES[at]} perCall`, rounded(positions / calls)],
    ]),
  );
}
