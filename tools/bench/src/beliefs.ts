// How well the shipped network of The Resistance guesses the spies, and what that wins.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { builtInPlayer } from '@agon/arena';
import { resistanceBots } from '@agon/bots';
import { askSuspicions, believerBot, createNetworkBot, type Network } from '@agon/bots/neural';
import { loadModel } from '@agon/bots/runtime';
import {
  type BotDefinition,
  type Game,
  loadScenarios,
  type Player,
  playMatch,
  Random,
} from '@agon/engine';
import { Beliefs, LOGIC_ONLY, type Resistance, resistance } from '@agon/resistance';
import type { Figures, Settings } from './measure.ts';

const MODELS = fileURLToPath(new URL('../../../models', import.meta.url));
/** The network was trained among the first, and has never met the second. */
const FIELDS = {
  met: 'bayes chatty bounder statistician suspicious simpleton rule-follower deceiver hippie paranoid jammer random-bot',
  unmet: 'invalidator logicalton trickerton neighbor',
};
const TABLES = [
  { field: 'met', seats: 5, matches: 10_000 },
  { field: 'unmet', seats: 5, matches: 10_000 },
  { field: 'met', seats: 7, matches: 4000 },
  { field: 'met', seats: 10, matches: 2000 },
] as const;
/** Their positions share the network's batches. */
const TOGETHER = 50;
const GUESSERS = ['prior', 'logic', 'usual', 'network'];

const playerNamed = (name: string) =>
  builtInPlayer(
    name,
    name,
    resistanceBots as BotDefinition[],
    resistance as Game,
  ) as Player<Resistance>;

/** The bot has seat 0, and each number deals the same roles and company to any bot. */
async function playAmong(bot: Player<Resistance>, table: (typeof TABLES)[number], count: number) {
  const field = FIELDS[table.field].split(' ').map(playerNamed);
  const [scenario] = loadScenarios(resistance, {});
  const play = async (number: number) => {
    const seed = `unseen ${number}`;
    const random = new Random(seed, 'company');
    const players = [bot, ...Array.from({ length: table.seats - 1 }, () => random.pick(field))];
    const {
      outcome,
      roles = [],
      faults,
    } = await playMatch({ game: resistance, players, scenario, seed, paceMs: 0 });
    if (faults.length > 0) throw new Error(faults[0].detail);
    return { role: roles[0], hasWon: outcome.ranks[0] === 1 };
  };
  const results = [];
  for (let start = 0; start < count; start += TOGETHER) {
    const length = Math.min(TOGETHER, count - start);
    results.push(...(await Promise.all(Array.from({ length }, (_, at) => play(start + at)))));
  }
  return results;
}

/** Plays as `bayes`. In the resistance, it has each guesser say at every vote who the spies are. */
function examiner(
  network: Network,
  errors: { count: number; squares: number[] },
): Player<Resistance> {
  const bayes = playerNamed('bayes');
  return {
    name: 'bayes',
    create(context) {
      const { briefing, seats } = context;
      const bot = bayes.create(context);
      if (briefing.role === 'spy') return bot;
      const byHand = [{ manners: LOGIC_ONLY, credence: 0 }, {}].map(
        (it) => new Beliefs(briefing, it),
      );
      const prior = new Array<number>(seats).fill(briefing.spyCount / (seats - 1));
      const suspicionsAt = askSuspicions(context, network);
      const guesses: number[][][] = [];
      return {
        async act(view, budget) {
          for (const beliefs of byHand) beliefs.observe(view);
          const guess = [prior, ...byHand.map((it) => it.suspicions()), await suspicionsAt(view)];
          if (view.phase === 'vote') guesses.push(guess);
          return bot.act(view, budget);
        },
        end(_outcome, { spies }) {
          for (const guess of guesses) {
            errors.count += seats - 1;
            for (const [guesser, chances] of guess.entries())
              for (let seat = 1; seat < seats; seat++)
                errors.squares[guesser] += (chances[seat] - Number(spies?.includes(seat))) ** 2;
          }
        },
      };
    },
  };
}

function describeWins(results: readonly { role: string; hasWon: boolean }[]): string {
  const percentOf = (some: typeof results) =>
    ((100 * some.filter((it) => it.hasWon).length) / (some.length || 1)).toFixed(1);
  const as = (role: string) => percentOf(results.filter((it) => it.role === role));
  return `${percentOf(results)}%: resistance ${as('resistance')}, spy ${as('spy')}`;
}

export async function benchBeliefs({ data = MODELS, scale }: Settings): Promise<Figures> {
  const network = await loadModel(join(data, 'resistance.onnx'), { device: 'cpu' });
  const figures: Figures = {};
  for (const table of TABLES) {
    const label = `${table.field} ${table.seats}`;
    const errors = { count: 0, squares: GUESSERS.map(() => 0) };
    const bots: Player<Resistance>[] = [
      examiner(network, errors),
      { name: 'believer', create: (context) => believerBot(network).create(context, {}) },
      { name: 'network', create: (context) => createNetworkBot(context, network) },
    ];
    for (const bot of bots) {
      const results = await playAmong(bot, table, Math.ceil(table.matches * scale));
      figures[`${label}, ${bot.name} wins`] = describeWins(results);
    }
    figures[`${label}, Brier score`] = GUESSERS.map(
      (guesser, at) => `${guesser} ${(errors.squares[at] / errors.count).toFixed(3)}`,
    ).join(', ');
  }
  await network.close();
  return figures;
}
