import { readFileSync, statSync } from 'node:fs';
import { InputError, messageOf, unknownName } from '@agon/engine';
import { Network } from '../neural/network.ts';
import { requireDevice } from './devices.ts';
import { DEVICES, type Device, runtimeOn } from './sessions.ts';

/** Loading takes about four times this, which must fit in a sandbox. */
const MOST_MIB = 64;

/** `name` stands for it in messages. */
export function readModel(path: string | URL, name = String(path)): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error('It is not a file.');
    if (stats.size <= MOST_MIB * 2 ** 20) return readFileSync(path);
  } catch (error) {
    throw new InputError(`Cannot read ${name}.`, { cause: messageOf(error) });
  }
  throw new InputError(`${name} is larger than the limit of ${MOST_MIB} MiB for a model.`);
}

/** Without a device, it runs where the command's `--device` says, or else on the CPU. */
export async function loadModel(
  path: string | URL,
  { device = deviceOfCommand() }: { device?: Device } = {},
): Promise<Network> {
  if (!DEVICES.includes(device)) throw unknownName('device', device, [...DEVICES]);
  if (device !== 'cpu') await requireDevice(device);
  return Network.open(readModel(path), runtimeOn(device), String(path));
}

const deviceOfCommand = () => DEVICES.find((it) => it === process.env.AGON_DEVICE) ?? 'cpu';
