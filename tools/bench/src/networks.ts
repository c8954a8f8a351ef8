// What the benchmarks of Planet Wars networks share.
import { join } from 'node:path';
import { loadModel } from '@agon/bots/runtime';

export const openShipped = () =>
  loadModel(new URL('../../../models/planet-wars.onnx', import.meta.url));

/** As options of the game. Without the contest's, maps come from seeds that no training has. */
export const unseenMaps = (data: string | undefined): Record<string, string> =>
  data ? { map: join(data, 'maps-finals') } : {};
