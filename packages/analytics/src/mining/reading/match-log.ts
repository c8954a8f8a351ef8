import type { HeatBoard, PlayLog, Seat } from '@agon/engine';
import { numberIn } from '../../tuple-index.ts';
import { ATOMS_FOLLOWED, type FeatureName, QUIRK_CLASSES, Total } from './match-record.ts';

const MOST_CELLS = 256 * 256;
const MOST_LAYERS = 8;
const LARGEST = 1e18;

class SeatLog {
  readonly totals: number[] = [];
  readonly quirks: number[] = [];
  /** By `cell * MOST_LAYERS + layer`. */
  readonly visits = new Map<number, number>();
  readonly offered: Int32Array;
  readonly taken: Int32Array;
  readonly choices: Float32Array;

  constructor(turns: number) {
    this.offered = new Int32Array(turns);
    this.taken = new Int32Array(turns);
    this.choices = new Float32Array(turns);
  }
}

/** Takes down what a game's observer says of one match. */
export class MatchLog implements PlayLog {
  /** From 0 for the first. */
  turn = 0;
  private readonly features: FeatureName[] = [];
  private readonly atoms: number[] = [];
  private readonly traits = new Map<string, number>();
  private readonly quirks = new Map<string, number>();
  private readonly layers = new Map<string, number>();
  private heatBoard: HeatBoard | undefined;
  private readonly seats: SeatLog[];
  private readonly openingTurns: number;
  private readonly bitOfAtom = new Map<string, number>();
  private readonly shares = new Map<string, number>();
  private readonly means = new Map<string, number>();

  constructor(
    seats: number,
    turns: number,
    openingTurns: number,
    readonly wantsQuirks: (seat: Seat) => boolean,
  ) {
    // An opening that was cut short would differ from the others because of how it ended.
    this.openingTurns = turns < openingTurns && Number.isFinite(openingTurns) ? 0 : openingTurns;
    this.seats = Array.from({ length: seats }, () => new SeatLog(turns));
  }

  atom(seat: Seat, name: string, isTaken: boolean): void {
    const bit = numberIn(this.bitOfAtom, name, this.atoms.length);
    if (bit === this.atoms.length) this.atoms.push(this.addFeature(name, 'atom'));
    this.count(seat, this.atoms[bit], isTaken ? 1 : 0, 1);
    if (bit >= ATOMS_FOLLOWED) return;
    this.seats[seat].offered[this.turn] |= 1 << bit;
    if (isTaken) this.seats[seat].taken[this.turn] |= 1 << bit;
  }

  choices(seat: Seat, count: number): void {
    this.seats[seat].choices[this.turn] = count > 0 ? count : -1;
  }

  measure(seat: Seat, name: string, value: number): void {
    this.count(seat, this.featureIn(this.means, name, 'mean'), value, 1);
  }

  share(seat: Seat, name: string, part: number, whole: number): void {
    this.count(seat, this.featureIn(this.shares, name, 'share'), part, whole);
  }

  quirk(seat: Seat, name: string, value: number): void {
    const { quirks } = this.seats[seat];
    const start = QUIRK_CLASSES * numberIn(this.quirks, name, this.quirks.size);
    while (quirks.length < start + QUIRK_CLASSES) quirks.push(0);
    quirks[start + (Math.max(0, Math.min(QUIRK_CLASSES - 1, value)) | 0)]++;
  }

  trait(name: string, value: number): void {
    if (Number.isFinite(value)) this.traits.set(name, value);
  }

  board(board: HeatBoard): void {
    const { width, height } = board;
    if (
      ![width, height].every((it) => Number.isInteger(it) && it > 0) ||
      width * height > MOST_CELLS
    )
      throw new RangeError(`A board has from 1 to 65,536 whole cells, not ${width} by ${height}.`);
    this.heatBoard = board;
  }

  visit(seat: Seat, layer: string, x: number, y: number, weight = 1): void {
    const { width = 0, height = 0 } = this.heatBoard ?? {};
    if (!(x >= 0 && x < width && y >= 0 && y < height && weight > 0)) return;
    if (this.layers.size === MOST_LAYERS && !this.layers.has(layer)) return;
    const cell = Math.floor(y) * width + Math.floor(x);
    const place = cell * MOST_LAYERS + numberIn(this.layers, layer, this.layers.size);
    const { visits } = this.seats[seat];
    visits.set(place, (visits.get(place) ?? 0) + weight);
  }

  /** Moves the mean of a measure by many values at once. */
  measureAll(seat: Seat, name: string, sum: number, count: number): void {
    this.count(seat, this.featureIn(this.means, name, 'mean'), sum, count);
  }

  choicesOf(seat: Seat): Float32Array {
    return this.seats[seat].choices;
  }

  /** The record's lists of what the seats' numbers stand for, once nothing more will be logged. */
  index() {
    return {
      traits: [...this.traits],
      features: this.features,
      atoms: this.atoms.slice(0, ATOMS_FOLLOWED),
      quirks: [...this.quirks.keys()],
      board: this.heatBoard,
      layers: [...this.layers.keys()],
    };
  }

  /** The seat's part of the record, once nothing more will be logged. */
  close(seat: Seat) {
    const { offered, taken, choices, ...log } = this.seats[seat];
    const totals = new Float64Array(Total.Size * this.features.length);
    const quirks = new Float32Array(QUIRK_CLASSES * this.quirks.size);
    const visits = new Float32Array(2 * log.visits.size);
    totals.set(log.totals);
    quirks.set(log.quirks);
    let at = 0;
    for (const [place, weight] of log.visits) {
      visits[at++] = Math.floor(place / MOST_LAYERS) * this.layers.size + (place % MOST_LAYERS);
      visits[at++] = weight;
    }
    return { totals, offered, taken, choices, quirks, visits };
  }

  private featureIn(known: Map<string, number>, name: string, kind: FeatureName['kind']): number {
    const feature = numberIn(known, name, this.features.length);
    return feature < this.features.length ? feature : this.addFeature(name, kind);
  }

  private addFeature(name: string, kind: FeatureName['kind']): number {
    for (const { totals } of this.seats) totals.push(0, 0, 0, 0);
    return this.features.push({ name, kind }) - 1;
  }

  private count(seat: Seat, feature: number, sum: number, weight: number): void {
    // One division by zero in a game's observer would otherwise spoil a bot's whole profile.
    if (!(Math.abs(sum) < LARGEST && weight > 1 / LARGEST && weight < LARGEST)) return;
    const { totals } = this.seats[seat];
    const at = Total.Size * feature;
    totals[at + Total.Sum] += sum;
    totals[at + Total.Weight] += weight;
    if (this.turn >= this.openingTurns) return;
    totals[at + Total.OpeningSum] += sum;
    totals[at + Total.OpeningWeight] += weight;
  }
}
