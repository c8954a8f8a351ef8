import { parseSettings, readBytes, readFiles } from '@agon/arena';
import {
  decodeReplay,
  InputError,
  loadScenarios,
  MAX_REPLAY_BYTES,
  type Replay,
} from '@agon/engine';
import { catalog } from '../catalog.ts';

/** Enough to tell one kind of file from another. */
const HEAD_BYTES = 200;

/** One of our replays, or another program's record of a game that `settings` name. */
export async function openReplay(path: string, settings?: readonly string[]): Promise<Replay> {
  const bytes = readBytes(path, MAX_REPLAY_BYTES);
  const head = new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES));
  const { game, records } = catalog.find((entry) => entry.records?.start.test(head)) ?? {};
  if (!game || !records) {
    const replay = decodeReplay(bytes, path);
    if (settings) throw new InputError(`${path} holds its own settings. Leave out --set.`);
    return replay;
  }
  if (!settings) {
    throw new InputError(`${path} does not say what was played. Add ${records.settings}.`);
  }
  const scenarios = loadScenarios(game, parseSettings(settings, records.settings), readFiles);
  return records.replay(readFiles(path)[0], scenarios);
}
