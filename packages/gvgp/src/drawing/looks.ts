// Gives each type of a game a look that no other has, even to a viewer who sees no colours.
import type { GameFile } from '../language/game-file.ts';
import { WALL } from '../language/sprite-set.ts';
import type { Kind } from '../machine/kind.ts';
import { fittingFigures, namedFigure, wordsOf } from './choose-figure.ts';
import { isTile } from './figures/figure.ts';
import { FIGURES, type FigureName } from './figures/index.ts';
import { COLOUR_NAMES, type ColourName, colourNamed } from './palette.ts';

/** Any smaller, and figures could not be told apart. */
const SMALLEST_SCALE = 0.6;
/** Tiles cover much of the board, so they get these first. */
const QUIET_COLOURS: readonly ColourName[] = ['brown', 'gray', 'darkgreen', 'darkblue'];

export interface Look {
  readonly figure: FigureName;
  /** How many types took the figure before this one. From 1 on, it is shown as an emblem. */
  readonly mark: number;
  readonly colour: ColourName;
  /** Whether its game chose that colour. */
  readonly isColourGiven: boolean;
  /** The share of its box that the figure takes. */
  readonly scale: number;
}

/** For each type that is drawn. They do not depend on the level. */
export function looksOf(game: GameFile, kinds: readonly Kind[]): Map<number, Look> {
  const looks = new Map<number, Look>();
  for (const [figure, types] of shareOutFigures(game, kinds)) {
    const given = types.map((type) => givenColour(game, type));
    const usual = FIGURES[figure].colour;
    const choice = [usual, ...(isTile(FIGURES[figure]) ? QUIET_COLOURS : []), ...COLOUR_NAMES];
    const spare = [...new Set(choice)].filter((colour) => !given.includes(colour));
    for (const [mark, type] of types.entries()) {
      looks.set(type, {
        figure,
        mark,
        colour: given[mark] ?? spare.shift() ?? usual,
        isColourGiven: given[mark] !== undefined,
        scale: Math.max(SMALLEST_SCALE, Math.min(game.types[type].shrinkFactor ?? 1, 1)),
      });
    }
  }
  return looks;
}

/** By figure, the types that have it. */
function shareOutFigures(game: GameFile, kinds: readonly Kind[]): Map<FigureName, number[]> {
  const isUnseen = ({ traits }: Kind) => [...traits.hidden, ...traits.invisible].includes(true);
  // A guess must not take a figure that another type asks for, and what is seen most goes unmarked.
  const claims = game.rules.layers
    .map((type) => kinds[type])
    .filter(({ className }) => className !== null)
    .map((kind) => {
      const named = namedFigure(game, kind);
      const turn = (named ? 0 : 3) + (kind.type === WALL ? 0 : isUnseen(kind) ? 2 : 1);
      return { kind, named, turn };
    })
    .sort((a, b) => a.turn - b.turn);
  const shares = new Map<FigureName, number[]>();
  const typesWith = (figure: FigureName) => shares.get(figure) ?? [];
  for (const { kind, named } of claims) {
    const figure =
      named ??
      fittingFigures(game, kind).reduce((best, other) =>
        typesWith(other).length < typesWith(best).length ? other : best,
      );
    shares.set(figure, [...typesWith(figure), kind.type]);
  }
  return shares;
}

function givenColour(game: GameFile, type: number): ColourName | undefined {
  const words = [game.types[type].colour ?? '', ...wordsOf(game, type)];
  return words.map(colourNamed).find((name) => name !== undefined);
}
