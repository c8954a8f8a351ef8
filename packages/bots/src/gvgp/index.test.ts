import { loadScenarios, parseOptions, playMatch } from '@agon/engine';
import { createGvgp } from '@agon/gvgp';
import { library } from '@agon/gvgp/library';
import { describe, expect, test } from '@jest/globals';
import { qLearnerBot } from './q-learner.ts';
import { teamBot } from './team.ts';

const game = createGvgp(library);

test('the Q-learner scores on unseen levels only after training, and keeps its games apart', async () => {
  const player = {
    name: 'q',
    create: qLearnerBot.learner(parseOptions(qLearnerBot.options, {}, 'q')),
  };
  async function meanScore(rules, training, episodes) {
    const levels = loadScenarios(game, { rules, track: 'learning' }).filter(
      ({ stage }) => stage.training === training,
    );
    let total = 0;
    for (let episode = 0; episode < episodes; episode++) {
      const scenario = levels[episode % levels.length];
      const { outcome } = await playMatch({
        game,
        scenario,
        players: [player],
        seed: `${episode}`,
      });
      total += outcome.scores[0];
    }
    return total / episodes;
  }
  const untrained = await meanScore('toboggan', false, 20);
  await meanScore('toboggan', true, 200);
  const trained = await meanScore('toboggan', false, 20);
  expect(trained).toBeGreaterThan(untrained + 5);
  await meanScore('truffles', true, 10);
  expect(await meanScore('toboggan', false, 20)).toBe(trained);
});

describe('the team bot', () => {
  // The second avatar leaps to either coin in one move. The first has time to walk to only one.
  const rules = `BasicGame square_size=10 no_players=4
    SpriteSet
      coin > Immovable
      first > HorizontalAvatar
      second > HorizontalAvatar speed=4
      idle > NullAvatar
    LevelMapping
      c > coin
      T > first second
      I > idle idle
    InteractionSet
      coin first second > killSprite scoreChange=1,1,0,0
    TerminationSet
      SpriteCounter stype=coin win=True,True,False,False
      Timeout limit=8`;
  const fork = createGvgp([{ name: 'fork', summary: '', rules, levels: ['c   T   c\nI'] }]);
  const scripted = (act) => ({ name: 'scripted', create: () => ({ act }) });
  const idle = scripted(() => 'NIL');

  /** Beside a mate who waits until the last moment, and then leaps. */
  async function play(seed, { leap, tells, options = {}, characters = 500 }) {
    const [scenario] = loadScenarios(fork, { rules: 'fork', characters });
    const settings = parseOptions(teamBot.options, options, 'team');
    const heard = [];
    const mate = scripted(({ tick, messages }) => {
      heard.push(...messages.map(({ text }) => text));
      const [action, ...rest] = [...new Array(6).fill('NIL'), leap, 'NIL', 'NIL'].slice(tick);
      return tells ? { action, say: rest.join(' ') } : action;
    });
    const { outcome, faults } = await playMatch({
      game: fork,
      scenario,
      players: [{ name: 'team', create: (it) => teamBot.create(it, settings) }, mate, idle, idle],
      seed: `${seed}`,
      budget: { steps: 1500 },
    });
    return { won: outcome.won[0], heard, faults };
  }

  test('leaves its mate the coin that the mate says it will take', async () => {
    async function wins(tells) {
      let count = 0;
      for (let seed = 0; seed < 40; seed++) {
        count += (await play(seed, { leap: seed % 2 ? 'LEFT' : 'RIGHT', tells })).won;
      }
      return count;
    }
    expect(await wins(true)).toBeGreaterThan(30);
    expect(await wins(false)).toBeLessThan(25);
  });

  test.each([1, 5, 12])(
    'tells only the whole moves that fit in %i characters',
    async (characters) => {
      const { heard, faults } = await play(1, { leap: 'LEFT', characters });
      expect(faults).toEqual([]);
      expect(heard.length > 0).toBe(characters > 1);
      for (const text of heard) expect(text).toMatch(/^(LEFT|RIGHT|NIL)( LEFT| RIGHT| NIL)*$/);
    },
  );

  test('tells its own plan, unless it is asked not to', async () => {
    const { heard } = await play(1, { leap: 'LEFT' });
    expect(heard[0]).toMatch(/^(LEFT|RIGHT|NIL)( LEFT| RIGHT| NIL)+$/);
    expect((await play(1, { leap: 'LEFT', options: { talk: false } })).heard).toEqual([]);
  });
});
