import type { Move, Random } from '@agon/engine';
import type { Galaxy } from './galaxy.ts';
import { makeMove, PASS, Share, shipsNeeded } from './moves.ts';
import { Neighbours } from './neighbours.ts';
import type { State } from './state.ts';
import { NEUTRAL, type Owner, opponentOf } from './types.ts';

export const MAX_MOVES = 32;
/** Tuned by self-play. A short horizon never expands, and a long one leaves the home open. */
const HORIZON = 22;
/** On a map whose planets are far apart, the horizon is this many times the usual gap. */
const HORIZON_IN_GAPS = 4;
/** An evaluation plays out to the horizon, and no budget counts that. */
const MAX_HORIZON = 200;
/** How many orders a rollout looks at for each move. */
const TRIES = 6;
/** Added to the cost of every order, since it also uses up the turn's only move. */
const ORDER_COST = 10;
/** Moving this many ships straight towards the enemy ranks with a return of one ship per ship. */
const SHIPS_WORTH_MOVING = 30;

/** Rules of thumb about which orders are worth a search's time. */
export class Advisor {
  /** How many turns of growth a planet is worth. */
  readonly horizon: number;
  /** A planet sends only to these. */
  readonly neighbours: Neighbours;
  private readonly galaxy: Galaxy;
  private readonly distanceToEnemy: Int32Array;
  private readonly merits = new Float64Array(MAX_MOVES);
  private listed = 0;

  constructor(galaxy: Galaxy) {
    this.galaxy = galaxy;
    this.neighbours = new Neighbours(galaxy);
    this.distanceToEnemy = new Int32Array(galaxy.size);
    this.horizon = Math.min(MAX_HORIZON, Math.max(HORIZON, HORIZON_IN_GAPS * usualGap(galaxy)));
  }

  /** Writes passing and then the most promising orders, best first. */
  listMoves(state: State, player: Owner, into: Int32Array): number {
    into[0] = PASS;
    this.merits[0] = Number.POSITIVE_INFINITY;
    this.listed = 1;
    this.measureFront(state, player);
    for (let source = 0; source < this.galaxy.size; source++) {
      if (state.owner(source) !== player || state.ships(source) === 0) continue;
      const row = this.neighbours.rowOf(source);
      for (let at = row; at < row + this.neighbours.count; at++) {
        this.offerRoute(state, player, source, this.neighbours.planets[at], into);
      }
    }
    return this.listed;
  }

  /** The best of a few random orders that would take or save a planet, or else a pass. */
  rolloutMove(state: State, player: Owner, random: Random): Move {
    const neighbourCount = this.neighbours.count;
    const planets = state.planetCount(player);
    if (planets === 0 || neighbourCount === 0) return PASS;
    let best = PASS;
    let bestMerit = 0;
    for (let tries = 0; tries < TRIES; tries++) {
      // One draw serves for both ends. The product of two of its bytes favours near targets.
      const bits = random.bits();
      const source = state.planetOf(player, ((bits >>> 16) * planets) >> 16);
      const rank = ((bits & 255) * ((bits >> 8) & 255) * neighbourCount) >> 16;
      const at = this.neighbours.rowOf(source) + rank;
      const target = this.neighbours.planets[at];
      const turns = this.neighbours.turns[at];
      const needed = shipsNeeded(state, player, target, turns);
      if (needed <= 0) continue;
      if (needed > state.ships(source) + Math.min(0, state.netInbound(source, player))) continue;
      const merit = this.gain(state, target, turns) / (needed + ORDER_COST);
      if (merit > bestMerit) {
        bestMerit = merit;
        best = makeMove(Share.Enough, source, target);
      }
    }
    return best;
  }

  private offerRoute(
    state: State,
    player: Owner,
    source: number,
    target: number,
    into: Int32Array,
  ): void {
    const { distanceToEnemy } = this;
    const garrison = state.ships(source);
    const owner = state.owner(target);
    const turns = this.galaxy.distance(source, target);
    const needed = shipsNeeded(state, player, target, turns);
    if (needed <= 0) {
      if (owner !== player || distanceToEnemy[target] >= distanceToEnemy[source]) return;
      const advance = (distanceToEnemy[source] - distanceToEnemy[target]) / Math.max(1, turns);
      this.offer(
        into,
        makeMove(Share.All, source, target),
        (garrison * advance) / SHIPS_WORTH_MOVING,
      );
      return;
    }
    const merit = this.gain(state, target, turns) / (needed + ORDER_COST);
    if (merit <= 0) return;
    if (needed <= garrison) this.offer(into, makeMove(Share.Enough, source, target), merit);
    // All the ships are worth sending against a planet that can be reinforced, or as a first wave.
    if (owner !== NEUTRAL || needed > garrison) {
      const share = Math.min(1, garrison / needed);
      this.offer(into, makeMove(Share.All, source, target), (merit * share * share) / 2);
    }
  }

  /** How much winning the planet in `turns` would add to a player's lead by the horizon. */
  private gain(state: State, planet: number, turns: number): number {
    const { growth, turnLimit } = this.galaxy;
    const grown = growth[planet] * (Math.min(this.horizon, turnLimit - state.turn) - turns);
    return state.owner(planet) === NEUTRAL ? grown - state.ships(planet) : 2 * grown;
  }

  private measureFront(state: State, player: Owner): void {
    const enemy = opponentOf(player);
    for (let own = 0; own < state.planetCount(player); own++) {
      const planet = state.planetOf(player, own);
      let nearest = 2 ** 30;
      for (let index = 0; index < state.planetCount(enemy); index++) {
        nearest = Math.min(nearest, this.galaxy.distance(planet, state.planetOf(enemy, index)));
      }
      this.distanceToEnemy[planet] = nearest;
    }
  }

  /** Inserts a move in order of merit, dropping the worst if the list is full. */
  private offer(into: Int32Array, move: Move, merit: number): void {
    const { merits } = this;
    if (this.listed === MAX_MOVES && merit <= merits[MAX_MOVES - 1]) return;
    let at = this.listed < MAX_MOVES ? this.listed++ : MAX_MOVES - 1;
    for (; merits[at - 1] < merit; at--) {
      merits[at] = merits[at - 1];
      into[at] = into[at - 1];
    }
    merits[at] = merit;
    into[at] = move;
  }
}

/** The median distance from a planet to its nearest neighbour. */
function usualGap(galaxy: Galaxy): number {
  const gaps = new Int32Array(galaxy.size).fill(galaxy.turnLimit);
  for (let planet = 0; planet < galaxy.size; planet++) {
    for (let other = 0; other < galaxy.size; other++) {
      if (other !== planet) gaps[planet] = Math.min(gaps[planet], galaxy.distance(planet, other));
    }
  }
  return gaps.sort()[galaxy.size >> 1];
}
