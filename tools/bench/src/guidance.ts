// What the shipped Planet Wars network does for a tree search.
import { readFiles } from '@agon/arena';
import { createMctsBot } from '@agon/bots';
import { createNetworkBot, type NetworkOptions } from '@agon/bots/neural';
import { type Game, loadScenarios } from '@agon/engine';
import { planetWars } from '@agon/planet-wars';
import { duel } from './duel.ts';
import { type Figures, rounded, type Settings } from './measure.ts';
import { openShipped, unseenMaps } from './networks.ts';

const game: Game = planetWars;

/** With nothing turned on, this is `mcts-rave`. */
const UNGUIDED = { priors: 0, order: false, rollouts: false, value: 0, rave: 10 };

const WAYS: Record<string, Partial<NetworkOptions>> = {
  noSearch: { search: false },
  priors: { order: false, value: 0 },
  order: { ...UNGUIDED, order: true },
  rollouts: { ...UNGUIDED, rollouts: true },
  value: { ...UNGUIDED, value: 0.8 },
  priorsAndOrder: { value: 0 },
  priorsOrderAndValue: { value: 0.8 },
};

async function againstPlainSearch(
  ways: Record<string, Partial<NetworkOptions>>,
  ms: number,
  { data, scale }: Settings,
): Promise<Figures> {
  const network = await openShipped();
  const scenarios = loadScenarios(game, unseenMaps(data), readFiles);
  const games = Math.ceil(200 * scale);
  const figures: Figures = { games, msPerDecision: ms };
  for (const [name, options] of Object.entries(ways)) {
    const { score, cpuMs } = await duel(
      game,
      scenarios,
      [
        {
          create: (it) => createNetworkBot(it, network, { search: true, ...options }),
          budget: { ms },
        },
        { create: createMctsBot, budget: { ms } },
      ],
      games,
    );
    figures[`${name}Percent`] = rounded(100 * score);
    figures[`${name}CpuMs`] = cpuMs.map((it) => it.toFixed(2)).join(' to ');
  }
  await network.close();
  return figures;
}

export const benchGuidance = (settings: Settings) =>
  againstPlainSearch({ default: {} }, 10 * Math.min(1, settings.scale), settings);

export const benchWaysToGuide = (settings: Settings) =>
  againstPlainSearch(WAYS, 2 * Math.min(1, settings.scale), settings);
