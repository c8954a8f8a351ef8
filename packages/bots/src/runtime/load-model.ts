import { readFileSync } from 'node:fs';
import { InputError, messageOf, unknownName } from '@agon/engine';
import { Network } from '../neural/network.ts';
import { requireDevice } from './devices.ts';
import { DEVICES, type Device, runtimeOn } from './sessions.ts';

/** `name` stands for it in messages. */
export function readModel(path: string | URL, name = String(path)): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new InputError(`Cannot read ${name}.`, { cause: messageOf(error) });
  }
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
