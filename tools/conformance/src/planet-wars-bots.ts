// The same recordings show what the published bots played. Ours must play the same.
import { planetWarsBots } from '@agon/bots';
import { Random } from '@agon/engine';
import { type Order, planetWars } from '@agon/planet-wars';
import { episodeSchema, startEpisode } from './planet-wars.ts';
import { Difference, type Suite } from './suite.ts';

const OUR_NAMES: Record<string, string> = {
  RandomBot: 'random-2010',
  BullyBot: 'bully',
  ProspectorBot: 'prospector',
  DualBot: 'dual',
  RageBot: 'rage',
  Stochastic: 'stochastic',
  StrongToWeak: 'strong-to-weak',
  AllToWeak: 'all-to-weak',
  AllToCloseOrWeak: 'all-to-close-or-weak',
  AgentTest: 'agent-test',
  AgentTest2: 'agent-test2',
  Evolved: 'evolved2',
  Hotshot: 'hotshot',
  MCTS2: 'mcts2',
};

/** A bot with chance in it agrees if it gives the recorded orders within this many tries. */
const TRIES = 20_000;

const describe = (orders: Order[]) => JSON.stringify(orders.filter(([, , ships]) => ships > 0));

export const planetWarsBotsSuite: Suite = (data, dataFolder) => {
  const { map, players, steps, result } = episodeSchema.parse(data);
  const referee = startEpisode(map, dataFolder);
  const bots = players.map((name, seat) => {
    // They were recorded through the 2010 protocol, which tells every bot that it is player 1.
    const context = { game: planetWars, briefing: referee.briefing(seat), seat: 0, seats: 2 };
    const definition = planetWarsBots.find(({ id }) => id === OUR_NAMES[name]);
    return definition?.create?.({ ...context, random: new Random(name), note() {} }, {});
  });
  if (!bots.some(Boolean)) return 'irrelevant';

  for (const [index, { orders }] of (result.forfeits.length > 0
    ? steps.slice(0, -1)
    : steps
  ).entries()) {
    for (const [seat, bot] of bots.entries()) {
      const view = referee.view(seat);
      const recorded = describe(orders[seat]);
      let ours = bot ? '' : recorded;
      for (let tries = 0; ours !== recorded && tries < TRIES; tries++) {
        ours = describe(bot?.act(view, { steps: 1 }) as Order[]);
      }
      if (ours !== recorded) {
        throw new Difference(
          `turn ${index + 1}, ${players[seat]}: recorded ${recorded}, ours ${ours}`,
        );
      }
    }
    referee.play(orders);
  }
  return 'passed';
};
