/// <reference types="node" />
import type { InferenceSession } from 'onnxruntime-node';
import type { Port, Runtime, Tensor } from '../neural/session.ts';

// It counts only before the library is first loaded, and only in the main thread.
process.env.ORT_DISABLE_TELEMETRY = '1';

const portOf = (it: InferenceSession.ValueMetadata): Port =>
  it.isTensor ? it : { name: it.name, type: 'no tensor', shape: [] };

export const cpuRuntime: Runtime = async (model) => {
  const ort = await import('onnxruntime-node');
  const session = await ort.InferenceSession.create(model, {
    intraOpNumThreads: 1,
    logSeverityLevel: 4,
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
