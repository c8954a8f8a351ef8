import {
  createTensors,
  type Encoder,
  type GameTypes,
  type Random,
  type Seat,
  sameData,
  type Tensors,
} from '@agon/engine';

/** One seat's latest decision, as a network sees it. */
export class Viewpoint<G extends GameTypes = GameTypes> {
  readonly tensors: Tensors;
  readonly moves: Int32Array;
  moveCount = 0;
  itemCount = 0;
  readonly state: unknown;

  constructor(
    readonly encoder: Encoder<G>,
    private readonly seat: Seat,
    private readonly random: Random,
  ) {
    this.tensors = createTensors(encoder);
    this.moves = new Int32Array(encoder.model.maxMoves);
    this.state = encoder.model.createState();
  }

  /** It must be given every view, since a model may remember. */
  observe(view: G['view']): void {
    this.encoder.model.observe(view);
    this.encode();
  }

  /** Encodes what the model has last observed. */
  encode(): void {
    this.listMoves();
    this.write();
  }

  listMoves(): void {
    const { encoder, state, seat, moves } = this;
    encoder.model.sample(state, this.random);
    this.moveCount = encoder.model.listMoves(state, seat, moves);
  }

  /** For the first `moveCount` of `moves`. */
  write(): void {
    const { encoder, state, seat, moves } = this;
    this.itemCount = encoder.write(state, seat, moves, this.moveCount, this.tensors);
  }

  actionAt(index: number): G['action'] {
    return this.encoder.model.toAction(this.state, this.seat, this.moves[index]);
  }

  /** The move that is most like an action, or -1 if none can stand for it. */
  indexOf(action: G['action']): number {
    const { encoder, state, seat, moves } = this;
    let nearest = -1;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < this.moveCount && least > 0; index++) {
      const unlikeness =
        encoder.unlikeness?.(state, seat, moves[index], action) ??
        (sameData(this.actionAt(index), action) ? 0 : Number.POSITIVE_INFINITY);
      if (unlikeness < least) [nearest, least] = [index, unlikeness];
    }
    return nearest;
  }
}
