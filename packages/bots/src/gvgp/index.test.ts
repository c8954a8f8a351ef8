import { loadScenarios, parseOptions, playMatch } from '@agon/engine';
import { createGvgp } from '@agon/gvgp';
import { library } from '@agon/gvgp/library';
import { expect, test } from '@jest/globals';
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

test('team-mates who tell each other their plans split the targets sooner', async () => {
  // Both are nearer to the coin on the left, and the other is lost unless one sets out at once.
  const rules = `BasicGame square_size=10 no_players=4
    SpriteSet
      coin > Immovable
      first > HorizontalAvatar
      second > HorizontalAvatar
      idle > NullAvatar
    LevelMapping
      c > coin
      T > first second
      I > idle idle
    InteractionSet
      coin first second > killSprite scoreChange=1,1,0,0
    TerminationSet
      SpriteCounter stype=coin win=True,True,False,False
      Timeout limit=5`;
  const fork = createGvgp([{ name: 'fork', summary: '', rules, levels: ['c  T   c\nI'] }]);
  const [scenario] = loadScenarios(fork, { rules: 'fork' });
  async function wins(talk) {
    const options = parseOptions(teamBot.options, { talk }, 'team');
    const players = new Array(4).fill({
      name: 'team',
      create: (it) => teamBot.create(it, options),
    });
    let count = 0;
    for (let seed = 0; seed < 40; seed++) {
      const budget = { steps: 500 };
      const { outcome } = await playMatch({
        game: fork,
        scenario,
        players,
        seed: `${seed}`,
        budget,
      });
      count += outcome.won[0];
    }
    return count;
  }
  console.log(await wins(true), await wins(false));
  expect(await wins(true)).toBeGreaterThan((await wins(false)) + 8);
});
