import type { Device } from '@agon/bots/runtime';
import { InputError } from '@agon/engine';
import { note } from '../output/printable.ts';

export type WantedDevice = Device | 'auto';

/** Before anything is built, since a script may load a model too. */
export async function checkDevice(device: WantedDevice = 'auto', isSandboxed = false) {
  if (device === 'auto' || device === 'cpu') return;
  if (isSandboxed)
    throw new InputError(`The sandbox has no GPU. Leave out --device ${device}, or --sandbox.`);
  await (await import('@agon/bots/runtime')).requireDevice(device);
}

/** By what comes before the reason, which has figures that vary. */
const announced = new Set<string>();

export function announceDevice(news: string): void {
  const [choice] = news.split(':');
  if (!announced.has(choice)) note(news);
  announced.add(choice);
}
