import { appendFileSync, writeFileSync } from 'node:fs';
import { onFile } from '@agon/arena';
import { checkSeats, encodeReplay, playMatch, Random } from '@agon/engine';
import { describeMatch, summariseMatch } from '../output/match-report.ts';
import { printJson } from '../output/printable.ts';
import { type PlayFlags, preparePlay } from './play-flags.ts';

export async function match(
  gameId: string,
  specs: string[],
  flags: PlayFlags & { replay?: string },
) {
  const { game, players, scenarios, seed, budget } = preparePlay(gameId, specs, flags);
  const scenario = new Random(seed, 'scenario').pick(scenarios);
  const path = flags.replay;
  checkSeats(game, scenario, players.length);
  // Better to learn now than after a long match that the file cannot be written.
  if (path !== undefined) onFile('write', path, () => appendFileSync(path, ''));

  const replay = await playMatch({ game, players, scenario, seed, budget });
  if (flags.json) printJson(summariseMatch(replay));
  else console.log(describeMatch(replay));
  if (path !== undefined) onFile('write', path, () => writeFileSync(path, encodeReplay(replay)));
}
