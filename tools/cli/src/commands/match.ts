import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { onFile, readBytes } from '@agon/arena';
import {
  closeEntrants,
  decodeReplay,
  encodeReplay,
  fillSides,
  InputError,
  isScored,
  MAX_REPLAY_BYTES,
  playMatch,
  Random,
} from '@agon/engine';
import { describeMatch, summariseMatch } from '../output/match-report.ts';
import { printJson } from '../output/printable.ts';
import { echoLogs, type PlayFlags, preparePlay } from './play-flags.ts';

export async function match(
  gameSpec: string,
  specs: string[],
  flags: PlayFlags & { replay?: string; logs?: boolean },
) {
  const { game, players, scenarios, seed, budget } = await preparePlay(gameSpec, specs, flags);
  const scored = scenarios.filter(isScored);
  // Settings that leave only training scenarios ask to see one of those.
  const scenario = new Random(seed, 'scenario').pick(scored.length > 0 ? scored : scenarios);
  const path = flags.replay;
  const seated = fillSides(game, scenario, players);
  if (path !== undefined) claimReplayFile(path);
  if (flags.logs) echoLogs(players);

  const replay = await playMatch({ game, players: seated, scenario, seed, budget });
  await closeEntrants(players);
  if (flags.json) printJson(summariseMatch(replay));
  else console.log(describeMatch(replay));
  if (path !== undefined) onFile('write', path, () => writeFileSync(path, encodeReplay(replay)));
}

/** Better to learn now than after a long match that the file cannot be written. */
function claimReplayFile(path: string): void {
  onFile('write', path, () => appendFileSync(path, ''));
  if (statSync(path).size === 0) return;
  try {
    decodeReplay(readBytes(path, MAX_REPLAY_BYTES));
  } catch {
    throw new InputError(
      `${path} exists and is not a replay, so it is not overwritten. Name another file.`,
    );
  }
}
