import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, test } from '@jest/globals';
import onnxProto from 'onnx-proto';
import { judge, raceCall, typicalCall } from './choose-device.ts';
import { fastestRuntime } from './fastest-runtime.ts';
import { chooseDevice, cpuRuntime, loadModel } from './index.ts';

const port = (name) => ({ name, type: { tensorType: { elemType: 1 } } });

/** y = x + w, with `w` as an initializer or in a node. */
function adder(weights, place = 'initializer') {
  const w = { name: 'w', dims: [2], dataType: 1, ...weights };
  const constant = {
    opType: 'Constant',
    output: ['w'],
    attribute: [{ name: 'value', type: 4, t: w }],
  };
  const add = { opType: 'Add', input: ['x', 'w'], output: ['y'] };
  const parts = place === 'node' ? { node: [constant, add] } : { node: [add], initializer: [w] };
  const graph = { input: [port('x')], output: [port('y')], ...parts };
  const model = { irVersion: 8, opsetImport: [{ version: 17 }], graph };
  return onnxProto.onnx.ModelProto.encode(model).finish();
}

const zeros = (batch) => ({ x: { data: new Float32Array(2 * batch), dims: [batch, 2] } });

test.each(['initializer', 'node'])(
  'a model cannot take its %s from another file',
  async (place) => {
    const session = await cpuRuntime(adder({ floatData: [1, 2] }, place));
    expect([...(await session.run(zeros(1))).y.data]).toEqual([1, 2]);
    await session.close();

    const folder = mkdtempSync(join(tmpdir(), 'agon-test-'));
    const file = join(folder, 'weights');
    writeFileSync(file, new Float32Array([5, 6]));
    for (const value of [file, relative('.', file), `..${file}`, 'package.json', '']) {
      const model = adder({ dataLocation: 1, externalData: [{ key: 'location', value }] }, place);
      await expect(cpuRuntime(model)).rejects.toThrow(value ? 'in other files' : '');
    }
    rmSync(folder, { recursive: true });
  },
);

test('a GPU is taken only if it is clearly the faster, and the user hears why', () => {
  const choice = (times) => judge(new Map(Object.entries(times)), 32);
  expect(choice({ cpu: 10, cuda: 2.04, webgpu: 5 })).toEqual({
    device: 'cuda',
    news: 'Networks run on cuda: a batch of 32 takes 2 ms there, and 10 ms on the CPU.',
  });
  expect(choice({ cpu: 10, cuda: 6, webgpu: 5 }).device).toBe('webgpu');
  expect(choice({ cpu: 10, webgpu: 9 })).toEqual({
    device: 'cpu',
    news: 'Networks run on the CPU: a batch of 32 takes 10 ms there, and 9 ms on webgpu.',
  });
  expect(choice({ cpu: 10 }).device).toBe('cpu');
});

test('the race is of the size that carries most positions, and survives missing devices', async () => {
  const call = await typicalCall(async (runtime) => {
    const session = await runtime(adder({ floatData: [1, 2] }));
    for (const batch of [1, 1, 1, 1, 4, 4, 4, 9]) await session.run(zeros(batch));
  });
  expect(call.feeds.x.dims).toEqual([4, 2]);
  expect((await raceCall(call)).news).toMatch(/^Networks run on /);
  const never = () => Promise.reject(new Error('A device that is named needs no rehearsal'));
  expect(await chooseDevice('cpu', never)).toEqual({ device: 'cpu' });
});

test('in training, each size of call is raced once and then runs on its winner', async () => {
  const events = [];
  const race = async ({ feeds }) => ({
    device: feeds.x.dims[0] > 8 ? 'cuda' : 'cpu',
    news: `race ${feeds.x.dims[0]}`,
  });
  const runtimeOf = (device) => async () => ({
    run: async ({ x }) => events.push(`${device} ${x.dims[0]}`),
    close: async () => events.push(`close ${device}`),
  });
  const runtime = fastestRuntime(race, runtimeOf, (news) => events.push(news));
  for (const batches of [[3, 4, 30], [32]]) {
    const session = await runtime(new Uint8Array());
    for (const batch of batches) await session.run(zeros(batch));
    await session.close();
  }
  expect(events.join(', ')).toBe(
    'race 3, cpu 3, cpu 4, race 30, cuda 30, close cpu, close cuda, cuda 32, close cpu, close cuda',
  );
});

test('loading names a missing file or an unknown device', async () => {
  await expect(loadModel('absent.onnx')).rejects.toThrow('Cannot read absent.onnx');
  await expect(loadModel('absent.onnx', { device: 'gpu' })).rejects.toThrow('Unknown device');
});
