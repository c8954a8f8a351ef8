import { loadScenarios, Random } from '@agon/engine';
import { matrixGame, ticTacToe, withEncoding } from '@agon/engine/testing';
import { expect, test } from '@jest/globals';
import { Evaluator } from '../neural/evaluator.ts';
import { Viewpoint } from '../neural/viewpoint.ts';
import { OnePly } from './one-ply.ts';

/** By move, the teacher's logits, where the network has these scores and thinks all positions even. */
async function lessonIn(rules, opening, scores, seed = 'lesson') {
  const game = withEncoding(rules);
  const referee = game.start({ scenario: loadScenarios(game)[0], seats: 2, seed: '1' });
  for (const move of opening) referee.play([move]);
  const [seat] = referee.toAct();
  const encoder = game.encodings[0].open(referee.briefing(seat), seat);
  const session = {
    outputs: [{ name: 'policy' }, { name: 'value' }],
    idle: async () => {},
    run: async ({ moves: { dims } }) => ({
      policy: { dims: dims.slice(0, 2), data: new Float32Array(dims[0] * dims[1]) },
      value: { dims: [dims[0]], data: new Float32Array(dims[0]).fill(0.5) },
    }),
  };
  const evaluator = new Evaluator(session, encoder.layout, 'The network', 1);
  const random = new Random(seed);
  const viewpoint = new Viewpoint(encoder, seat, random);
  viewpoint.observe(referee.view(seat));
  const teacher = new OnePly({ seat, random }, { encoder, evaluator }, 1);
  const logits = await teacher.improve(viewpoint, Float32Array.from(scores));
  return Object.fromEntries(logits.map((logit, at) => [viewpoint.moves[at], logit]));
}

test.each([
  [[0, 4, 1, 5], 2],
  [[0, 4, 1, 5, 8], 3],
])('after %j it raises the winning move, and lowers the rest', async (opening, winning) => {
  const lesson = await lessonIn(ticTacToe, opening, new Array(9 - opening.length).fill(0));
  for (const [move, logit] of Object.entries(lesson))
    expect(Math.sign(logit)).toBe(Number(move) === winning ? 1 : -1);
});

test("every move meets the same reply, so equal moves keep the policy's order", async () => {
  const rules = matrixGame([
    [0, 1],
    [0, 1],
  ]);
  for (const seed of 'abcdef')
    expect(await lessonIn(rules, [], [1, -1], seed)).toEqual({
      0: expect.closeTo(0.9),
      1: expect.closeTo(-0.9),
    });
});
