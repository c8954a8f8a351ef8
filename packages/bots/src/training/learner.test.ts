import { Random } from '@agon/engine';
import { describe, expect, test } from '@jest/globals';
import { sizeOf } from '../neural/fields.ts';
import { Collator, Positions } from '../neural/positions.ts';
import { chancesOf } from '../neural/scores.ts';
import { cpuRuntime } from '../runtime/index.ts';
import { everyPositionOf, exampleFieldsOf } from './examples.ts';
import { freshState, Learner } from './learner.ts';
import { exportModel, firstWeights, weightsOf } from './weights.ts';

const DESIGNS = {
  plain: { layout: { position: 3, move: 2 }, hasBeliefs: false },
  items: { layout: { position: 3, move: 2, item: 5, links: 2 }, hasBeliefs: true },
  planes: { layout: { position: 3, move: 2, planes: [2, 3, 4], links: 1 }, hasBeliefs: false },
};

/** Of mixed sizes, so that most are padded. */
function randomExamples(design, count, random) {
  const fields = exampleFieldsOf(design);
  const examples = new Positions(fields);
  for (let made = 0; made < count; made++) {
    const counts = { position: 1, move: random.between(1, 5), item: random.between(1, 4) };
    const draw = ({ name, per, shape }) =>
      Float32Array.from({ length: counts[per] * sizeOf(shape) }, () =>
        name === 'links'
          ? random.between(-1, design.layout.item ? counts.item - 1 : 11)
          : random.fraction(),
      );
    const parts = Object.fromEntries(fields.map((field) => [field.name, draw(field)]));
    parts.chosen.fill(0)[random.below(counts.move)] = 1;
    examples.add(parts, counts.move, counts.item);
  }
  return everyPositionOf(examples);
}

/** A new network is all but silent, which would hide most mistakes. */
const loudWeights = (design, random) =>
  firstWeights(design, random).map((weight) => weight + 0.6 * (random.fraction() - 0.5));

const logLoss = (chance, truth) => -truth * Math.log(chance) - (1 - truth) * Math.log(1 - chance);
const huber = (error) => (Math.abs(error) < 1 ? error ** 2 / 2 : Math.abs(error) - 0.5);

function lossOf({ policy, value, beliefs }, positions, objective) {
  let loss = 0;
  for (const [row, { from, index }] of positions.entries()) {
    const label = (name) => from.view(index, name);
    const scores = policy.data.subarray(row * policy.dims[1]);
    const move = label('chosen').indexOf(1);
    loss +=
      objective === 'choice'
        ? -Math.log(chancesOf(scores, from.moveCount(index))[move])
        : huber(scores[move] - label('worth')[0]);
    loss += logLoss(value.data[row], label('result')[0]);
    for (const [item, truth] of beliefs ? label('secrets').entries() : [])
      loss += logLoss(beliefs.data[row * beliefs.dims[1] + item], truth);
  }
  return loss;
}

describe.each(Object.keys(DESIGNS))('a network of %s', (name) => {
  const design = { ...DESIGNS[name], width: 6 };

  test.each(['choice', 'worth'])(
    'has the gradient that differences give, by %s',
    async (objective) => {
      const random = new Random(name, objective);
      const positions = randomExamples(design, 4, random);
      const weights = loudWeights(design, random);
      const learner = await Learner.open(design, objective, cpuRuntime);
      const gradient = (await learner.run(weights, positions)).outputs.gradient.data;
      const lossAt = async (at, shift) =>
        lossOf(
          (await learner.run(weights.with(at, weights[at] + shift), positions)).outputs,
          positions,
          objective,
        );
      for (const { name, start, end } of weightsOf(design)) {
        const sizes = gradient.slice(start, end).map(Math.abs);
        for (const at of [
          start + sizes.indexOf(Math.max(...sizes)),
          random.between(start, end - 1),
        ]) {
          const slope = ((await lossAt(at, 1e-3)) - (await lossAt(at, -1e-3))) / 2e-3;
          const error = Math.abs(slope - gradient[at]) / (0.2 + Math.abs(slope));
          expect([name, error < 0.03]).toEqual([name, true]);
        }
      }
      await learner.close();
    },
  );

  test('learns, and once exported gives what it gave in training, alone or in a batch', async () => {
    const random = new Random(name);
    const positions = randomExamples(design, 16, random);
    const state = freshState(loudWeights(design, random));
    const learner = await Learner.open(design, 'choice', cpuRuntime);
    const outputs = async () => (await learner.run(state.average, positions)).outputs;
    const before = lossOf(await outputs(), positions, 'choice');
    for (let step = 0; step < 60; step++)
      await learner.step(state, positions, { rate: 0.01, longestAverage: 5 });
    const trained = await outputs();
    expect(lossOf(trained, positions, 'choice')).toBeLessThan(0.9 * before);

    const session = await cpuRuntime(exportModel(design, state.average));
    const collator = new Collator(exampleFieldsOf(design));
    for (const [row, position] of positions.entries()) {
      const alone = await session.run(collator.collate([position]));
      expect(Object.keys(alone)).toHaveLength(design.hasBeliefs ? 3 : 2);
      for (const [output, { data }] of Object.entries(alone)) {
        const start = (row * trained[output].data.length) / positions.length;
        const errors = data.map((it, at) => Math.abs(it - trained[output].data[start + at]));
        expect(Math.max(...errors)).toBeLessThan(1e-4);
      }
    }
    await Promise.all([learner.close(), session.close()]);
  });
});

test('a feature that is no number stops training before it spoils the weights', async () => {
  const design = { ...DESIGNS.plain, width: 4 };
  const random = new Random('spoilt');
  const positions = randomExamples(design, 2, random);
  positions[0].from.view(0, 'position')[0] = Number.POSITIVE_INFINITY;
  const state = freshState(firstWeights(design, random));
  const learner = await Learner.open(design, 'choice', cpuRuntime);
  await expect(learner.step(state, positions, { rate: 0.01, longestAverage: 5 })).rejects.toThrow(
    'diverged',
  );
  expect(state.weights.every(Number.isFinite)).toBe(true);
  await learner.close();
});
