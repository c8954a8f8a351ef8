import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { encodingsOf } from '@agon/bots/neural';
import { planetWars } from '@agon/planet-wars';
import { expect, test } from '@jest/globals';
import { testWith, workplace } from '../../fixtures/command.mjs';
import { untrained } from '../../fixtures/models.mjs';

const { agon, cwd, write } = workplace();
const node = (words, env) =>
  spawnSync(process.execPath, words, { cwd, env: { ...process.env, ...env }, encoding: 'utf8' });

const CHROMIUM = '/usr/lib/chromium';
const SWIFTSHADER = {
  VK_DRIVER_FILES: `${CHROMIUM}/vk_swiftshader_icd.json`,
  // It has a Vulkan loader too.
  LD_LIBRARY_PATH: CHROMIUM,
};

testWith(
  "Debian's Chromium on x64",
  `test -f ${SWIFTSHADER.VK_DRIVER_FILES} -a $(uname -m) = x86_64`,
)("WebGPU gives the CPU's outputs for a network with items and one with planes", () => {
  const files = ['pairs', 'frames'].map((name) => {
    write(`${name}.onnx`, untrained({ encoding: encodingsOf(planetWars, name)[0] }));
    return `${name}.onnx`;
  });
  const run = node([resolve('fixtures/both-devices.mjs'), ...files], SWIFTSHADER);
  expect(run).toMatchObject({ status: 0 });
  const outputs = JSON.parse(run.stdout);
  expect([...new Set(outputs.map(({ file }) => file))]).toEqual(files);
  for (const { file, name, cpu, gpu } of outputs) {
    expect(Math.max(...cpu.map(Math.abs))).toBeGreaterThan(1e-3);
    expect({ file, name, gpu }).toEqual({
      file,
      name,
      gpu: cpu.map((it) => expect.closeTo(it, 5)),
    });
  }
});

test('telemetry is off before the library loads, however that is reached', () => {
  // It stands in for the library.
  write('spy/index.js', "throw new Error('loaded with ' + process.env.ORT_DISABLE_TELEMETRY);");
  write('model.onnx', untrained());
  const env = { ORT_DISABLE_TELEMETRY: '0', AGON_ONNXRUNTIME: 'spy' };
  const sdk = JSON.stringify(pathToFileURL(resolve('../../dist/sdk/neural.js')));
  write('load.mjs', `await (await import(${sdk})).loadModel('model.onnx');`);
  const inWorker = "new (await import('node:worker_threads')).Worker('./load.mjs');";
  write('late.mjs', inWorker);
  write('early.mjs', `import ${sdk}; ${inWorker}`);
  const runs = [
    agon('match planet-wars model.onnx rage', env),
    agon('match planet-wars dual rage --device webgpu', env),
    node(['load.mjs'], env),
    node(['early.mjs'], env),
  ];
  for (const { stderr } of runs) expect(stderr).toContain('loaded with 1');
  const { stderr } = node(['late.mjs'], env);
  expect(stderr).toContain('cannot be turned off from a worker');
  expect(stderr).not.toContain('loaded with');
});
