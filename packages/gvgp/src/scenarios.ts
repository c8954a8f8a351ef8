// Turns the options into the levels of a championship.
import {
  InputError,
  quote,
  type ReadFiles,
  type Scenario,
  type TextFile,
  type Warn,
} from '@agon/engine';
import { type BuiltInGame, type FoundGame, findGames, fromLibrary, stemOf } from './game-sets.ts';
import { type GameFile, readGameFile } from './language/game-file.ts';
import { readLevelFile } from './language/level-file.ts';
import { blockSizeOf, checkTrack, designOf } from './prepare.ts';
import { SIDES, trackOf, usualTrack } from './tracks.ts';
import type { Options, Track } from './types.ts';

/** Of five levels, the last two are scored. */
const TRAINING_SHARE = 0.6;

interface Entry extends FoundGame {
  readonly game: GameFile;
  readonly isHidden: boolean;
}

export function scenariosOf(
  given: Options,
  library: readonly BuiltInGame[],
  read: ReadFiles,
  warn: Warn = () => {},
): Scenario<Options>[] {
  const { rules, level, hidden, ...shared } = given;
  const usesLibrary = rules === undefined && hidden === undefined;
  const entriesOf = (games: readonly FoundGame[], isHidden: boolean) =>
    games.map((found) => ({ ...found, game: readGameFile(found.file, designOf(given)), isHidden }));
  const find = (list?: string) => (list === undefined ? [] : findGames(list, library, read));
  const entries = [
    ...entriesOf(usesLibrary ? library.map((game) => fromLibrary(game, true)) : find(rules), false),
    ...entriesOf(find(hidden), true),
  ];
  const options = {
    ...shared,
    track: usesLibrary ? trackOf(given) : (given.track ?? trackFor(entries)),
  };
  const chosen = suitingTrack(entries, options);

  return chosen.flatMap((entry) => {
    for (const warning of entry.game.warnings) warn(warning);
    return levelsOf(entry, level, options.track, read).map(({ label, file, training }) => {
      const { warnings } = readLevelFile(file, entry.game, blockSizeOf(options));
      for (const warning of warnings) warn(warning);
      return {
        name: `${entry.name}/${label}`,
        options: { ...options, rules: entry.name, level: label },
        files: { rules: entry.file.text, level: file.text },
        stage: { event: entry.name, hidden: entry.isHidden, training },
      };
    });
  });
}

function trackFor(entries: readonly Entry[]): Track {
  const tracks = [...new Set(entries.map(({ game }) => usualTrack(game.rules.players)))];
  if (tracks.length === 1) return tracks[0];
  const choices = tracks.map((track) => `track=${track}`).join(' or ');
  throw new InputError(`These games are for different numbers of players. Set ${choices}.`);
}

function suitingTrack(entries: readonly Entry[], options: Options): Entry[] {
  const { length: players } = SIDES[trackOf(options)];
  const suiting = entries.filter(
    ({ game, isOneOfMany }) => !isOneOfMany || game.rules.players === players,
  );
  const names = new Set<string>();
  for (const { name, file, game } of suiting.length > 0 ? suiting : entries) {
    checkTrack(file.path, game, options);
    if (names.has(name)) throw new InputError(`Two of the games are named ${quote(name)}.`);
    names.add(name);
  }
  return suiting;
}

/** The chosen levels are scored. On the learning track the others are for training. */
function levelsOf(
  { file, levels }: FoundGame,
  choice: string | undefined,
  track: Track,
  read: ReadFiles,
) {
  const own = [...levels].map(([number, file]) => ({ label: String(number), file }));
  const isByNumber = choice === undefined || /^[\d\s,]+$/.test(choice);
  if (own.length === 0 && isByNumber) {
    const example = `${stemOf(file.path)}_lvl0.txt`;
    throw new InputError(
      `${file.path} has no levels. Save one as ${example}, or name it with level=.`,
    );
  }
  const byNumber = (number: number) => {
    const level = own.find(({ label }) => label === String(number));
    if (level) return level;
    throw new InputError(
      `${file.path} has no level ${number}. It has ${[...levels.keys()].join(', ')}.`,
    );
  };
  const byFile = (file: TextFile) => ({ label: stemOf(file.name), file });
  let scored = own.slice(track === 'learning' ? Math.floor(own.length * TRAINING_SHARE) : 0);
  if (choice !== undefined) {
    const numbers = new Set(choice.split(',').map((entry) => Number(entry)));
    scored = isByNumber ? [...numbers].map(byNumber) : read(choice).map(byFile);
  }
  const unscored = own.filter((level) => !scored.some(({ file }) => file.text === level.file.text));
  return [
    ...(track === 'learning' ? unscored : []).map((level) => ({ ...level, training: true })),
    ...scored.map((level) => ({ ...level, training: false })),
  ];
}
