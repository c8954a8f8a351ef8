// A moment of a match as plain data, laid out so that most of it equals that of the tick before.
import type { Sight } from '@agon/engine/drawing';
import { Detail } from '../machine/details.ts';
import type { GvgpReferee } from '../referee.ts';
import { Category, type Gvgp, type PlayerView, type PublicView, type View } from '../types.ts';

/** The numbers that a sprite has in a band. */
enum Field {
  Id,
  X,
  Y,
  Heading,
  Count,
}

/** For an id or a heading. */
export const UNKNOWN = -1;
/** In degrees. Finer ones would only make more images to keep. */
const HEADING_STEP = 5;

/** The sprites of one type, by row of the board, so that a change to a few leaves the rest shared. */
export type Bands = Readonly<Record<number, readonly number[]>>;

export type Player = PublicView['players'][number] & Pick<PlayerView, 'actions'>;

export interface Picture {
  readonly source: 'whole' | 'seen' | 'live';
  readonly tick: number;
  readonly players: readonly Player[];
  /** By type, without the players' avatars. */
  readonly sprites: readonly Bands[];
  /** By id, the `Sprite.Size` of those that are known not to be one block. */
  readonly sizes: Readonly<Record<number, number>>;
  readonly messages: View['messages'];
}

type Row = readonly [id: number, x: number, y: number, category: Category];

export const headingOfAngle = (radians: number) =>
  ((((Math.round((radians * 180) / Math.PI / HEADING_STEP) * HEADING_STEP) % 360) + 360) % 360) | 0;

export const headingOf = (x: number, y: number) =>
  x === 0 && y === 0 ? UNKNOWN : headingOfAngle(Math.atan2(y, x));

/** Views share the frozen rows of a type whose sprites are all untouched tiles. */
const untouched = new WeakMap<readonly Row[], Bands>();

function bandsOf(
  rows: readonly Row[],
  blockSize: number,
  avatars: readonly { readonly x: number; readonly y: number }[],
  headings?: ReadonlyMap<number, number>,
): Bands {
  const known = untouched.get(rows);
  if (known) return known;
  const bands: Record<number, number[]> = {};
  for (const [id, x, y, category] of rows) {
    if (category === Category.Avatar && avatars.some((it) => it.x === x && it.y === y)) continue;
    const band = Math.floor(y / blockSize);
    bands[band] ??= [];
    bands[band].push(id, x, y, headings?.get(id) ?? UNKNOWN);
  }
  if (Object.isFrozen(rows)) untouched.set(rows, bands);
  return bands;
}

const avatarsOf = (players: PublicView['players'], type: number) =>
  players.flatMap(({ avatar }) => (avatar?.type === type ? avatar : []));

function pictureOf(source: Picture['source'], view: View, blockSize: number): Picture {
  const { tick, messages, model } = view;
  const details = new Map(model?.details);
  const headings = new Map<number, number>();
  for (const [id, it] of details) headings.set(id, headingOf(it[Detail.DirX], it[Detail.DirY]));
  const sizes: Record<number, number> = {};
  // Most sprites are one block, and a square's size is this times its side.
  const oneBlock = blockSize * 0x10001;
  for (const [id, it] of details) if (it[Detail.Size] !== oneBlock) sizes[id] = it[Detail.Size];
  return {
    source,
    tick,
    players: view.players.map(({ lastAction: _, ...player }) => player),
    sprites: view.sprites.map((rows, type) =>
      bandsOf(rows, blockSize, avatarsOf(view.players, type), headings),
    ),
    sizes,
    messages,
  };
}

export function whole(referee: GvgpReferee): Picture {
  return pictureOf('whole', referee.wholeView(), referee.blockSize);
}

/** The hidden sprites that a view has for the forward model are left out. */
export function seen({ view, briefing }: Sight<Gvgp>): Picture {
  return pictureOf('seen', view, briefing.blockSize);
}

export function live({ tick, players, sprites, blockSize }: PublicView): Picture {
  return {
    source: 'live',
    tick,
    players: players.map((player) => ({ ...player, actions: [] })),
    sprites: sprites.map((places, type) =>
      bandsOf(
        places.map((place) => [UNKNOWN, ...place]),
        blockSize,
        avatarsOf(players, type),
      ),
    ),
    sizes: {},
    messages: [],
  };
}

export interface Sprite {
  id: number;
  x: number;
  y: number;
  heading: number;
}

export function spritesIn(bands: Bands): Sprite[] {
  const sprites: Sprite[] = [];
  for (const band of Object.values(bands)) {
    for (let at = 0; at < band.length; at += Field.Count) {
      const [x, y] = [band[at + Field.X], band[at + Field.Y]];
      sprites.push({ id: band[at + Field.Id], x, y, heading: band[at + Field.Heading] });
    }
  }
  return sprites;
}

export function isSame(one: Bands, other: Bands): boolean {
  if (one === other) return true;
  const rows = Object.keys(one).map(Number);
  const isSameBand = (a: readonly number[], b?: readonly number[]) =>
    a === b || (a.length === b?.length && a.every((value, at) => value === b[at]));
  return (
    rows.length === Object.keys(other).length &&
    rows.every((row) => isSameBand(one[row], other[row]))
  );
}
