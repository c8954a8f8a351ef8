import { devNull } from 'node:os';
import type { InferenceSession } from 'onnxruntime-node';
import type { Port, Runtime, Tensor } from '../neural/session.ts';
import { loadLibrary } from './library.ts';

export const DEVICES = ['cpu', 'cuda', 'webgpu'] as const;

export type Device = (typeof DEVICES)[number];

const portOf = (it: InferenceSession.ValueMetadata): Port =>
  it.isTensor ? it : { name: it.name, type: 'no tensor', shape: [] };

/** Runs models on one device, with one thread. */
export function runtimeOn(device: Device): Runtime {
  return async (model) => {
    const ort = loadLibrary();
    const session = await ort.InferenceSession.create(model, {
      executionProviders: [device],
      intraOpNumThreads: 1,
      logSeverityLevel: 4,
      // A model may name other files as its weights. It then looks for them where there are none.
      extra: { session: { model_external_initializers_file_folder_path: devNull } },
    }).catch((error) => {
      if (!/external (data|initializer)/i.test(error.message)) throw error;
      throw new Error('Its weights are in other files. Export it as one: external_data=False.');
    });
    return {
      inputs: session.inputMetadata.map(portOf),
      outputs: session.outputMetadata.map(portOf),
      run(feeds) {
        const tensors: Record<string, InstanceType<typeof ort.Tensor>> = {};
        for (const name of session.inputNames)
          tensors[name] = new ort.Tensor('float32', feeds[name].data, feeds[name].dims);
        return session.run(tensors) as Promise<unknown> as Promise<Record<string, Tensor>>;
      },
      // A tick that is asked for by a microtask comes after all other microtasks.
      idle: () => new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve))),
      close: () => session.release(),
    };
  };
}

export const cpuRuntime = runtimeOn('cpu');
