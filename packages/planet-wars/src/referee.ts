import {
  type FaultKind,
  type Outcome,
  type Random,
  type Referee,
  rankByScore,
  type Seat,
} from '@agon/engine';
import { drawPosition } from './draw.ts';
import { Galaxy } from './galaxy.ts';
import {
  findIllegalOrder,
  finishTurn,
  isAlive,
  isOver,
  launchOrders,
  removePlayer,
} from './rules.ts';
import { State } from './state.ts';
import type { Briefing, Options, Order, PlanetMap, PlanetWars, PublicView, View } from './types.ts';
import { loadPosition, redrawHiddenShips, sharedViewOf, viewOf } from './view.ts';

const BOTH_SEATS = Object.freeze([0, 1]);

export class PlanetWarsReferee implements Referee<PlanetWars> {
  readonly turnLimit: number;
  readonly state: State;
  private readonly fog: boolean;
  private readonly forfeits: Seat[] = [];

  constructor(map: PlanetMap, { turns, collisions, fog }: Options) {
    this.turnLimit = turns;
    this.fog = fog;
    this.state = new State(new Galaxy({ sites: map.planets, turnLimit: turns, collisions }));
    loadPosition(this.state, map);
  }

  toAct(): readonly Seat[] {
    return isOver(this.state) ? [] : BOTH_SEATS;
  }

  briefing(): Briefing {
    const { sites, turnLimit, collisions } = this.state.galaxy;
    return {
      sites: sites.map(({ x, y, growth }) => ({ x, y, growth })),
      turnLimit,
      collisions,
      fog: this.fog,
    };
  }

  view(seat: Seat): View {
    return viewOf(this.state, seat + 1, this.fog);
  }

  publicView(): PublicView {
    return { ...this.briefing(), ...sharedViewOf(this.state, this.fog) };
  }

  objection(seat: Seat, orders: Order[]): string | null {
    const illegal = findIllegalOrder(this.state, seat + 1, orders);
    if (!illegal) return null;
    const [source, destination, ships] = orders[illegal.index];
    return `Cannot send ${ships} from planet ${source} to ${destination}: ${illegal.cause}`;
  }

  /** Any fault forfeits. The orders before the first illegal one still leave, and are lost. */
  penalise(seat: Seat, _kind: FaultKind, attempt: Order[] = []): Order[] {
    this.forfeits.push(seat);
    return attempt.slice(0, findIllegalOrder(this.state, seat + 1, attempt)?.index);
  }

  play(actions: readonly Order[][]): void {
    for (const orders of actions) launchOrders(this.state, orders);
    for (const seat of this.forfeits) removePlayer(this.state, seat + 1);
    finishTurn(this.state);
  }

  /** One count decides every ending, so a sole survivor with no ships only draws. */
  outcome(): Outcome {
    const scores = [this.state.totalShips(1), this.state.totalShips(2)];
    return { ranks: rankByScore(scores), scores, reason: this.reason() };
  }

  draw(): string {
    return drawPosition(this.state);
  }

  redrawSecrets(seat: Seat, random: Random): void {
    if (this.fog) redrawHiddenShips(this.state, seat + 1, random);
  }

  private reason(): string {
    if (this.forfeits.length > 0) return 'forfeit';
    if (!isAlive(this.state, 1) || !isAlive(this.state, 2)) return 'elimination';
    return isOver(this.state) ? 'turn-limit' : 'unfinished';
  }
}
