import { resolve } from 'node:path';
import { decodeReplay } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { RPS, workplace } from '../../fixtures/command.mjs';
import { untrained } from '../../fixtures/models.mjs';

const { agon, cwd, json, read, write } = workplace();

/** Stands in for ONNX Runtime, and writes down the size of each batch that it passes on. */
const COUNTER = `
const ort = require(${JSON.stringify(resolve('../../dist/node_modules/onnxruntime-node'))});
const { run } = ort.InferenceSession.prototype;
ort.InferenceSession.prototype.run = function (feeds) {
  require('node:fs').appendFileSync(process.env.BATCHES, feeds.moves.dims[0] + '\\n');
  return run.call(this, feeds);
};
module.exports = ort;`;

test('a model evaluates the matches that are played together in one call, and plays as it does alone', () => {
  write('model.onnx', untrained());
  write('counter/index.js', COUNTER);
  const [alone, together] = [1, 8].map((count) => {
    const env = { AGON_ONNXRUNTIME: 'counter', BATCHES: resolve(cwd, `batches${count}`) };
    const flags = `--set turns=30 --games 8 --seed 1 --jobs 1 --device cpu --together ${count}`;
    const { digest } = json(`tournament planet-wars model.onnx:temperature=1 dual ${flags}`, env);
    return { digest, batches: String(read(env.BATCHES)).trim().split('\n').map(Number) };
  });
  expect(together.digest).toBe(alone.digest);
  expect(new Set(alone.batches)).toEqual(new Set([1]));
  expect(together.batches.filter((size) => size === 8).length).toBeGreaterThan(20);
  expect(together.batches.length).toBeLessThan(alone.batches.length / 4);
});

const play = (bot) =>
  json(`tournament ${RPS} ${bot} random --games 6 --together 3 --jobs 1 --replays ${bot}.out`);
const replaysOf = (bot) =>
  [1, 2, 3, 4, 5, 6].map((match) => decodeReplay(read(`${bot}.out/${match}.agon`)));

test("seats that share a process keep their own notes, and a wrong action is one seat's fault", () => {
  write(
    'noting.js',
    `export default ({ seat, note }) => ({
      async act() { note(seat); await null; return seat === 0 ? 'rock' : 'lizard'; },
    });`,
  );
  play('noting.js');
  for (const { players, notes, faults } of replaysOf('noting.js')) {
    const seat = players.indexOf('noting.js');
    expect([...new Set(notes.map(({ note }) => note))]).toEqual([seat]);
    expect(faults[0]?.kind).toBe(seat === 0 ? undefined : 'malformed');
  }
});

test('a crash is a fault in every match under way, and the next have a new process', () => {
  write(
    'crashing.js',
    `import { existsSync, writeFileSync } from 'node:fs';
    export default () => ({ act() {
      if (existsSync('crashed')) return 'rock';
      writeFileSync('crashed', '');
      throw new Error('oops');
    } });`,
  );
  play('crashing.js');
  const crash = { kind: 'crash', log: expect.stringContaining('oops') };
  const faults = replaysOf('crashing.js').map((it) => it.faults);
  expect(faults).toMatchObject([[crash], [crash], [crash], [], [], []]);
});

test.each([
  ['random --time 10', "cannot be used with option '--time"],
  ['"cmd:true"', 'cmd:true would need a process for each match'],
  ['learner.js', 'learner.js learns, so its matches cannot be played together'],
])('--together refuses %s', (words, message) => {
  write('learner.js', "export const learns = true; export default () => ({ act: () => 'rock' });");
  const { status, stderr } = agon(`tournament ${RPS} random ${words} --together 2`);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
