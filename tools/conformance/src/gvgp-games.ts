import { join } from 'node:path';
import { readFiles } from '@agon/arena';
import { type GameFile, readGameFile, readLevelFile, type State, viewOf } from '@agon/gvgp';

/** `name` is as in `gridphysics/zelda`. */
export function loadReferenceLevel(dataFolder: string, name: string, level: number) {
  const read = (ending: string) => readFiles(join(dataFolder, `${name}${ending}.txt`))[0];
  const game = readGameFile(read(''));
  return { game, level: readLevelFile(read(`_lvl${level}`), game) };
}

/** The living sprites of each type that has any, hidden or not, by the type's name. */
export function censusOf(state: State, { types }: GameFile) {
  const { sprites, model } = viewOf(state, 0, { forModel: true });
  return types
    .map(
      ({ name }, type) =>
        [name.text, model?.hidden[type].length ? model.hidden[type] : sprites[type]] as const,
    )
    .filter(([, rows]) => rows.length > 0);
}
