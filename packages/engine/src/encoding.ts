// How a game shows its positions to neural networks.
import type { GameTypes, Seat } from './game.ts';
import type { Move, SearchModel } from './search-model.ts';

/** One way to do so. Models are stored, so what an encoding of a given name writes never changes. */
export interface Encoding<G extends GameTypes = GameTypes> {
  readonly name: string;
  readonly summary: string;
  /** Whether it offers the moves that other players make, and not only those worth a search. */
  readonly suitsImitation?: boolean;
  open(briefing: G['briefing'], seat: Seat): Encoder<G>;
}

/** The sizes that a network is built for. The numbers of moves and of items may vary. */
export interface Layout {
  /** Features of the position as a whole. */
  readonly position: number;
  /** Features of each move. */
  readonly move: number;
  /** Features of each item: a planet, a player, or whatever else a position has a set of. */
  readonly item?: number;
  /** A picture, as planes, rows and columns. */
  readonly planes?: readonly [number, number, number];
  /** How many items each move points at, or without items, how many cells of the picture. */
  readonly links?: number;
}

/** The part of a search model that reads views and lists moves. It needs no rules. */
export type MoveModel<G extends GameTypes = GameTypes, State = unknown> = Pick<
  SearchModel<G, State>,
  'maxMoves' | 'createState' | 'observe' | 'sample' | 'listMoves' | 'toAction'
>;

/** For one seat of one match. */
export interface Encoder<G extends GameTypes = GameTypes, State = unknown> {
  readonly layout: Layout;
  /** The most items that it writes. */
  readonly maxItems?: number;
  /** What a network is tied to beyond the layout, such as one video game of many. */
  readonly task?: string;
  /** With a whole search model, a search can use the network. */
  readonly model: MoveModel<G, State> | SearchModel<G, State>;
  /** Whether there are two seats, whose values add up to 1. */
  readonly isZeroSum?: boolean;
  /** For learning by trial: whatever `total` gains from one view to the next is a reward. */
  readonly rewards?: { readonly discount: number; total(view: G['view']): number };
  /**
   * Writes every feature of the position and of the first `count` moves, from what the seat knows,
   * at sizes of about -1 to 1. Returns the number of items.
   */
  write(state: State, seat: Seat, moves: Int32Array, count: number, into: Tensors): number;
  /** How unlike an action a move is: 0 for the same, and Infinity for no stand-in. Without it, only the same will do. */
  unlikeness?(state: State, seat: Seat, move: Move, action: G['action']): number;
  /** By item, 1 or 0: what a network's `beliefs` are to guess, given each seat's role. */
  secrets?(roles: readonly string[]): readonly number[];
}

/** Room for one position, with the features of a move or an item side by side. */
export interface Tensors {
  readonly position: Float32Array;
  readonly moves: Float32Array;
  readonly items: Float32Array;
  readonly planes: Float32Array;
  /** An item's index, or a cell's as row * columns + column, or -1 for none. */
  readonly links: Float32Array;
}

export function createTensors({ layout, model, maxItems = 0 }: Encoder): Tensors {
  const [planes, rows, columns] = layout.planes ?? [0, 0, 0];
  return {
    position: new Float32Array(layout.position),
    moves: new Float32Array(model.maxMoves * layout.move),
    items: new Float32Array(maxItems * (layout.item ?? 0)),
    planes: new Float32Array(planes * rows * columns),
    links: new Float32Array(model.maxMoves * (layout.links ?? 0)),
  };
}

export function searchModelOf<G extends GameTypes, State>({
  model,
}: Encoder<G, State>): SearchModel<G, State> | undefined {
  return 'step' in model ? model : undefined;
}
