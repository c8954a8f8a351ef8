import type { Move, Random, SearchModel, Seat } from '@agon/engine';
import { Advisor, MAX_MOVES } from './advisor.ts';
import { FogEstimator } from './fog.ts';
import { Galaxy } from './galaxy.ts';
import { destinationOf, shipsOf, sourceOf, toOrders } from './moves.ts';
import { finishTurn, isOver } from './rules.ts';
import { State } from './state.ts';
import type { Briefing, Order, Owner, PlanetWars, View } from './types.ts';
import { loadPosition, redrawHiddenShips } from './view.ts';

/** In its states, seat 0 is player 1 and seat 1 is player 2, whichever seat looks ahead. */
export class PlanetWarsModel implements SearchModel<PlanetWars, State> {
  readonly seats = 2;
  readonly exact: boolean;
  readonly maxMoves: number = MAX_MOVES;
  readonly ranksMoves: boolean = true;
  readonly rolloutTurns = 6;
  readonly galaxy: Galaxy;
  readonly advisor: Advisor;
  private readonly player: Owner;
  private readonly observed: State;
  private readonly projected: State;
  private readonly fog: FogEstimator | undefined;

  constructor(briefing: Briefing, seat: Seat) {
    this.exact = !briefing.fog;
    this.galaxy = new Galaxy(briefing);
    this.player = seat + 1;
    this.observed = this.createState();
    this.projected = this.createState();
    this.advisor = new Advisor(this.galaxy);
    this.fog = briefing.fog ? new FogEstimator(this.galaxy) : undefined;
  }

  createState(): State {
    return new State(this.galaxy);
  }

  observe(view: View): void {
    loadPosition(this.observed, this.fog?.estimate(view) ?? view, this.player);
  }

  toAction(state: State, seat: Seat, move: Move): Order[] {
    return toOrders(state, seat + 1, move);
  }

  sample(into: State, random: Random): void {
    into.copyFrom(this.observed);
    if (this.fog) redrawHiddenShips(into, this.player, random);
  }

  copy(from: State, into: State): void {
    into.copyFrom(from);
  }

  toAct(state: State): number {
    return isOver(state) ? 0 : 0b11;
  }

  listMoves(state: State, seat: Seat, into: Int32Array): number {
    return this.advisor.listMoves(state, seat + 1, into);
  }

  rolloutMove(state: State, seat: Seat, random: Random): Move {
    return this.advisor.rolloutMove(state, seat + 1, random);
  }

  step(state: State, moves: Int32Array): void {
    // Both orders are sized before either leaves, so that neither depends on the other.
    const first = shipsOf(state, 1, moves[0]);
    const second = shipsOf(state, 2, moves[1]);
    state.launch(sourceOf(moves[0]), destinationOf(moves[0]), first);
    state.launch(sourceOf(moves[1]), destinationOf(moves[1]), second);
    finishTurn(state);
  }

  /** Each player's share of the ships at the horizon, if nobody gives another order. */
  evaluate(state: State, into: Float64Array): void {
    if (isOver(state)) {
      into[0] = (1 + Math.sign(state.totalShips(1) - state.totalShips(2))) / 2;
    } else {
      const { projected } = this;
      const horizon = Math.min(
        this.galaxy.turnLimit,
        Math.max(state.turn, this.observed.turn + this.advisor.horizon),
      );
      projected.copyFrom(state);
      while (projected.turn < horizon && projected.fleetCount(1) + projected.fleetCount(2) > 0) {
        finishTurn(projected);
      }
      const turnsLeft = horizon - projected.turn;
      const first = projected.totalShips(1) + projected.totalGrowth(1) * turnsLeft;
      const second = projected.totalShips(2) + projected.totalGrowth(2) * turnsLeft;
      into[0] = (first + 1) / (first + second + 2);
    }
    into[1] = 1 - into[0];
  }

  hash(state: State): number {
    return state.hash();
  }
}
