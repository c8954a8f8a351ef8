// `auto`: times one typical call on each device.
import type { NamedTensors, Runtime } from '../neural/session.ts';
import { mayHaveGpu, requireDevice } from './devices.ts';
import { cpuRuntime, type Device, runtimeOn } from './sessions.ts';

/** Does a little of the real work, on the runtime that it is given. */
export type Rehearsal = (runtime: Runtime) => Promise<unknown>;

export interface DeviceChoice {
  readonly device: Device;
  /** A sentence for the user, if the choice was not theirs. */
  readonly news?: string;
}

export interface Call {
  readonly model: Uint8Array;
  readonly feeds: NamedTensors;
}

/** A GPU that takes more than this share of the CPU's time is not worth its start-up. */
const MOST_SHARE = 0.8;
const TIMED_CALLS = 5;

/** A device that is named must be there. `auto` rehearses only on a machine that may have a GPU. */
export async function chooseDevice(
  wanted: Device | 'auto',
  rehearse: Rehearsal,
): Promise<DeviceChoice> {
  if (wanted !== 'auto') {
    if (wanted !== 'cpu') await requireDevice(wanted);
    return { device: wanted };
  }
  if (!mayHaveGpu()) return NO_GPU;
  const call = await typicalCall(rehearse);
  return call ? raceCall(call) : onCpu('there was nothing to time');
}

const onCpu = (reason: string): DeviceChoice => ({
  device: 'cpu',
  news: `Networks run on the CPU: ${reason}.`,
});

export const NO_GPU = onCpu('there is no GPU to use');

const batchOf = (feeds: NamedTensors) => Object.values(feeds)[0].dims[0];

export async function raceCall(call: Call): Promise<DeviceChoice> {
  const times = new Map<Device, number>([['cpu', await msPerCall('cpu', call)]]);
  // One that is missing, or cannot run this model, takes no part.
  for (const gpu of ['cuda', 'webgpu'] as const)
    await msPerCall(gpu, call).then(
      (ms) => times.set(gpu, ms),
      () => {},
    );
  return judge(times, batchOf(call.feeds));
}

export function judge(times: ReadonlyMap<Device, number>, batch: number): DeviceChoice {
  const cpuMs = times.get('cpu') as number;
  const [best] = [...times].filter(([it]) => it !== 'cpu').sort(([, a], [, b]) => a - b);
  if (!best) return onCpu('no GPU works with ONNX Runtime here');
  const [gpu, gpuMs] = best;
  const [onOwn, onGpu] = [cpuMs, gpuMs].map((ms) => `${Number(ms.toPrecision(2))} ms`);
  const takes = `a batch of ${batch} takes`;
  if (gpuMs > MOST_SHARE * cpuMs) return onCpu(`${takes} ${onOwn} there, and ${onGpu} on ${gpu}`);
  return {
    device: gpu,
    news: `Networks run on ${gpu}: ${takes} ${onGpu} there, and ${onOwn} on the CPU.`,
  };
}

/** One of the size that carries the most positions. */
export async function typicalCall(rehearse: Rehearsal): Promise<Call | undefined> {
  const calls = new Map<number, Call & { positions: number }>();
  await rehearse(async (model) => {
    const session = await cpuRuntime(model);
    return {
      ...session,
      run(feeds) {
        const batch = batchOf(feeds);
        const call = calls.get(batch) ?? { model, feeds: copyOf(feeds), positions: 0 };
        call.positions += batch;
        calls.set(batch, call);
        return session.run(feeds);
      },
    };
  });
  return [...calls.values()].sort((a, b) => b.positions - a.positions)[0];
}

const copyOf = (feeds: NamedTensors) =>
  Object.fromEntries(
    Object.entries(feeds).map(([name, { data, dims }]) => [name, { data: data.slice(), dims }]),
  );

/**
 * The best of a few, after one that compiles. A call counts for its CPU time if that is longer, so
 * a software adapter gains nothing from using every core.
 */
async function msPerCall(device: Device, { model, feeds }: Call): Promise<number> {
  const session = await runtimeOn(device)(model);
  try {
    await session.run(feeds);
    let bestMs = Number.POSITIVE_INFINITY;
    for (let call = 0; call < TIMED_CALLS; call++) {
      const [startMs, before] = [performance.now(), process.cpuUsage()];
      await session.run(feeds);
      const { user, system } = process.cpuUsage(before);
      bestMs = Math.min(bestMs, Math.max(performance.now() - startMs, (user + system) / 1000));
    }
    return bestMs;
  } finally {
    await session.close();
  }
}
