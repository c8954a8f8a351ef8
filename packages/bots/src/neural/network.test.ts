import { loadScenarios, playMatch, Random } from '@agon/engine';
import { randomPlayer, ticTacToe, withEncoding } from '@agon/engine/testing';
import { planetWars } from '@agon/planet-wars';
import { expect, test } from '@jest/globals';
import { cpuRuntime } from '../runtime/index.ts';
import { designFor, exportModel, firstWeights } from '../training/index.ts';
import { OnnxGraph } from '../training/onnx-graph.ts';
import { createNetworkBot, Network } from './index.ts';

const game = withEncoding(ticTacToe);

function contextIn(game) {
  const referee = game.start({ scenario: loadScenarios(game)[0], seats: 2, seed: '1' });
  const context = { game, briefing: referee.briefing(0), seat: 0, seats: 2, note() {} };
  return { context: { ...context, random: new Random('bot') }, view: referee.view(0) };
}

/** A model with one input and one output, as somebody else's tools might write it. */
function modelOf({
  input = ['move_mask', ['n', 'm']],
  output = ['policy', ['n', 'm']],
  through,
  card,
}) {
  const graph = new OnnxGraph();
  const given = graph.input(...input);
  graph.output(...output, through?.(graph, given) ?? given);
  return graph.toModel(card);
}

async function firstMove(parts, options) {
  const { context, view } = contextIn(game);
  const network = await Network.open(modelOf(parts), cpuRuntime, 'mine.onnx');
  try {
    return await createNetworkBot(context, network, options).act(view, { steps: 50 });
  } finally {
    await network.close();
  }
}

const scoring = (weights) => ({
  input: ['moves', ['n', 'm', weights.length]],
  through: (graph, moves) =>
    graph.op('MatMul', [moves, graph.floats(Float32Array.from(weights), [weights.length])]),
});

test('a model may take one input and give one output, and its best move is played', async () => {
  expect(await firstMove(scoring([0, 0, 0, 0, 1, 0, 0, 2, 0]))).toBe(7);
});

test('one of the wrong shape is shown beside what was expected', async () => {
  const error = await firstMove(scoring([1, 2, 3])).catch((it) => it);
  expect(error.message).toBe(
    'mine.onnx does not fit tic-tac-toe: it has the input moves as float32 [n, m, 3], not float32 [batch, moves, 9].',
  );
  expect(error.cause).toMatch(
    /^Found:\n {2}input {2}moves +float32 \[n, m, 3\]\n.*\nExpected, for bits:\n {2}input {2}position +float32 \[batch, 29\]/,
  );
});

const times = (factor) => (graph, x) => graph.op('Mul', [x, graph.scalar(factor)]);
const valuing = (factor) => ({
  input: ['position', ['n', 29]],
  output: ['value', ['n', 1]],
  through: (graph, x) => times(factor)(graph, graph.op('ReduceMax', [x], { axes: [1] })),
});

test.each([
  ['an input named board', { input: ['board', ['n', 'm']] }],
  ['no output named policy or value', { output: ['logits', ['n', 'm']] }],
  ['export them as dynamic axes', { input: ['move_mask', [1, 9]], output: ['policy', [1, 9]] }],
  ['plays "chess", not tic-tac-toe', { card: { game: 'chess' } }],
  ['trained for other rules', { card: { task: 'four in a row' } }],
  ['Unknown encoding', { card: { encoding: 'pixels' } }],
  ['"hot" as agon.temperature', { card: { temperature: 'hot' } }],
  ['gave NaN in policy', { through: times(Number.NaN) }],
  ['gave policy as [1, 29], not [1, 9]', { input: ['position', ['n', 29]] }],
  ['add :search=true', valuing(1)],
  ['gave -1 in value, which is from 0 to 1', valuing(-1), { search: true }],
])('a faulty model is told: %s', async (message, parts, options = {}) => {
  await expect(firstMove(parts, options)).rejects.toThrow(message);
});

test('what is no model is called so', async () => {
  const model = modelOf({});
  for (const bytes of [
    new Uint8Array(0),
    Buffer.from('version https://git-lfs'),
    model.slice(0, 40),
  ])
    await expect(Network.open(bytes, cpuRuntime, 'mine.onnx')).rejects.toThrow(
      'mine.onnx is not an ONNX model',
    );
});

test.each(planetWars.encodings.map((it) => [it.name, it]))(
  'matches on %s share their calls, and go as they would alone',
  async (_, encoding) => {
    const [scenario] = loadScenarios(planetWars, { turns: 12 });
    const { design } = designFor(planetWars, encoding, [scenario], 8);
    const network = await Network.open(
      exportModel(design, firstWeights(design, new Random('w'))),
      cpuRuntime,
    );
    const create = (context) =>
      createNetworkBot(context, network, { encoding: encoding.name, temperature: 1 });
    const players = [{ name: 'network', create }, randomPlayer('random')];
    const play = async (seed) => {
      const { actions, faults } = await playMatch({ game: planetWars, players, scenario, seed });
      expect(faults).toEqual([]);
      return actions;
    };
    const seeds = ['1', '2', '3', '4'];
    const together = await Promise.all(seeds.map(play));
    const { tally } = network.join(contextIn(planetWars).context, encoding.name).evaluator;
    expect(tally).toEqual({ positions: 48, calls: 12 });
    for (const [at, seed] of seeds.entries()) expect(await play(seed)).toEqual(together[at]);
    await network.close();
  },
);
