// `auto` for work that no clock runs on, such as training: each kind of call finds its own device.
import type { Runtime, Session } from '../neural/session.ts';
import { type Call, type DeviceChoice, NO_GPU, raceCall } from './choose-device.ts';
import { mayHaveGpu } from './devices.ts';
import { cpuRuntime, type Device, runtimeOn } from './sessions.ts';

type Tell = (news: string) => void;

/** `tell` hears what `auto` has chosen. A device that is named fails at its first model if it is missing. */
export function runtimeFor(wanted: Device | 'auto', tell: Tell = () => {}): Runtime {
  if (wanted !== 'auto') return runtimeOn(wanted);
  if (mayHaveGpu()) return fastestRuntime(raceCall, runtimeOn, tell);
  tell(NO_GPU.news as string);
  return cpuRuntime;
}

/** Calls are of a kind if they have the same inputs, and as many numbers within a factor of two. */
export function fastestRuntime(
  race: (call: Call) => Promise<DeviceChoice>,
  runtimeOf: (device: Device) => Runtime,
  tell: Tell,
): Runtime {
  const winners = new Map<string, Promise<Device>>();
  const winnerOf = (call: Call) => {
    const size = Object.values(call.feeds).reduce((sum, { data }) => sum + data.length, 0);
    const kind = `${Object.keys(call.feeds)} ${Math.ceil(Math.log2(size))}`;
    const winner =
      winners.get(kind) ??
      race(call).then(({ device, news }) => {
        if (news) tell(news);
        return device;
      });
    winners.set(kind, winner);
    return winner;
  };

  return async (model) => {
    const sessions = new Map<Device, Promise<Session>>();
    const sessionOn = (device: Device) => {
      const session = sessions.get(device) ?? runtimeOf(device)(model);
      sessions.set(device, session);
      return session;
    };
    return {
      ...(await sessionOn('cpu')),
      run: async (feeds) => (await sessionOn(await winnerOf({ model, feeds }))).run(feeds),
      async close() {
        for (const session of sessions.values()) await (await session).close();
      },
    };
  };
}
