import type { PlayLog } from '@agon/engine';
import { shipsNeeded } from '../moves.ts';
import type { State } from '../state.ts';
import { NEUTRAL, type Order, type Owner, opponentOf } from '../types.ts';
import type { Outlook } from './outlook.ts';
import type { Survey } from './survey.ts';

enum Purpose {
  Expand,
  Attack,
  Reinforce,
  Defend,
  Snipe,
}
const PURPOSES = ['expand', 'attack', 'reinforce', 'defend', 'snipe'];
const SNIPE_TURNS = 2;
const LONGEST_PAYBACK = 100;

/** 0 for 0, and then one more for each doubling. */
const magnitude = (value: number) => 32 - Math.clz32(value);

/** Follows what one player does with its ships. */
export class Conduct {
  private readonly seat: number;
  private readonly enemy: Owner;
  /** By planet, as the turn began: its owner, what it can spare, and when the enemy is to take it from nobody. */
  private readonly owners: Uint8Array;
  private readonly spare: Int32Array;
  private readonly enemyClaims: Int32Array;
  /** By planet, the ships sent from it in this turn. */
  private readonly sent: Int32Array;
  private orders: readonly Order[] = [];
  private previous: Order | undefined;
  private turnsWaited = 0;

  constructor(
    private readonly player: Owner,
    private readonly state: State,
    private readonly survey: Survey,
    private readonly outlook: Outlook,
    private readonly log: PlayLog,
  ) {
    const { size } = state.galaxy;
    this.seat = player - 1;
    this.enemy = opponentOf(player);
    this.owners = new Uint8Array(size);
    this.spare = new Int32Array(size);
    this.enemyClaims = new Int32Array(size);
    this.sent = new Int32Array(size);
  }

  beforeTurn(orders: readonly Order[]): void {
    const { log, seat } = this;
    this.orders = orders.filter(
      ([source, destination, ships]) => ships > 0 && source !== destination,
    );
    const open = this.findOpenPurposes();
    if (open === undefined) return;
    let taken = 0;
    this.sent.fill(0);
    for (const order of this.orders) taken |= 1 << this.logOrder(order);
    for (let purpose = 0; purpose < PURPOSES.length; purpose++)
      if ((open | taken) & (1 << purpose))
        log.atom(seat, PURPOSES[purpose], (taken & (1 << purpose)) !== 0);
    log.atom(seat, 'wait', taken === 0);
    log.measure(seat, 'orders per turn', this.orders.length);
    log.quirk(seat, 'orders', this.orders.length);
    if (taken !== 0) log.quirk(seat, 'pause', magnitude(this.turnsWaited));
    this.turnsWaited = taken === 0 ? this.turnsWaited + 1 : 0;
    this.logGarrisons();
  }

  afterTurn(): void {
    const { state, player, owners, log, survey } = this;
    for (const [source, destination, ships] of this.orders) {
      if (owners[destination] === player) continue;
      const time = this.trip(source, destination) - 1;
      if (time <= this.outlook.timelines.horizon)
        log.share(
          this.seat,
          'ships sent in vain',
          this.comesToOwn(destination, time) ? 0 : ships,
          ships,
        );
    }
    for (let planet = 0; planet < owners.length; planet++) {
      const [was, is] = [owners[planet] === player, state.owner(planet) === player];
      if (was !== is) survey.visit(log, player, is ? 'Planets taken' : 'Planets lost', planet);
    }
  }

  /** A bit for each, or undefined if it has no ships to send. It also takes stock of the planets. */
  private findOpenPurposes(): number | undefined {
    const { state, player, enemy, owners, spare, enemyClaims } = this;
    const { timelines } = this.outlook;
    let [open, sources, largest, cheapest] = [0, 0, 0, Number.POSITIVE_INFINITY];
    for (let planet = 0; planet < owners.length; planet++) {
      const owner = state.owner(planet);
      const future = timelines.owner(planet, timelines.horizon);
      owners[planet] = owner;
      enemyClaims[planet] = 0;
      if (owner === player) {
        spare[planet] = timelines.surplus(planet);
        largest = Math.max(largest, state.ships(planet));
        sources += Number(state.ships(planet) > 0);
        if (state.planetCount(player) > 1)
          open |= 1 << (future === player ? Purpose.Reinforce : Purpose.Defend);
      } else if (owner === enemy) open |= 1 << Purpose.Attack;
      else if (future === NEUTRAL) cheapest = Math.min(cheapest, state.ships(planet));
      else if (future === enemy) {
        while (timelines.owner(planet, enemyClaims[planet]) !== enemy) enemyClaims[planet]++;
        if (this.canSnipe(planet)) open |= 1 << Purpose.Snipe;
      }
    }
    this.log.choices(this.seat, 1 + sources * (owners.length - 1));
    return sources === 0 ? undefined : open | (largest > cheapest ? 1 << Purpose.Expand : 0);
  }

  private canSnipe(planet: number): boolean {
    const { state, player } = this;
    const { timelines } = this.outlook;
    for (let index = 0; index < state.planetCount(player); index++) {
      const source = state.planetOf(player, index);
      const time = Math.min(timelines.horizon, this.trip(source, planet));
      if (this.isSnipe(source, planet) && state.ships(source) > timelines.ships(planet, time))
        return true;
    }
    return false;
  }

  private isSnipe(source: number, destination: number): boolean {
    const claim = this.enemyClaims[destination];
    const delay = this.trip(source, destination) - claim;
    return claim > 0 && delay > 0 && delay <= SNIPE_TURNS;
  }

  private purposeOf(source: number, destination: number): Purpose {
    const { timelines } = this.outlook;
    const owner = this.owners[destination];
    if (owner === NEUTRAL)
      return this.isSnipe(source, destination) ? Purpose.Snipe : Purpose.Expand;
    if (owner === this.enemy) return Purpose.Attack;
    return timelines.owner(destination, timelines.horizon) === owner
      ? Purpose.Reinforce
      : Purpose.Defend;
  }

  private logOrder(order: Order): Purpose {
    const { state, log, seat } = this;
    const [source, destination, ships] = order;
    const purpose = this.purposeOf(source, destination);
    const trip = this.trip(source, destination);
    this.sent[source] += ships;
    this.survey.visit(log, this.player, 'Ships sent', destination, ships);
    log.measure(seat, 'ships per order', ships);
    log.measure(seat, 'length of a trip in turns', trip);
    if (purpose === Purpose.Expand) {
      const payback = trip + state.ships(destination) / state.galaxy.growth[destination];
      log.measure(
        seat,
        'payback time of an expansion in turns',
        Math.min(LONGEST_PAYBACK, payback),
      );
    } else if (purpose === Purpose.Reinforce) {
      const isBackwards = this.tripToEnemy(destination) > this.tripToEnemy(source);
      log.share(seat, 'ships sent backwards', isBackwards ? ships : 0, ships);
    }
    this.logQuirks(order, purpose, trip);
    this.previous = order;
    return purpose;
  }

  private logQuirks([source, destination, ships]: Order, purpose: Purpose, trip: number): void {
    const { state, log, seat, player, previous } = this;
    const garrison = state.ships(source);
    const needed = shipsNeeded(state, player, destination, trip);
    const sizing = ships === garrison ? 0 : ships === garrison >> 1 ? 1 : 2;
    let [richer, nearer] = [0, 0];
    for (let planet = 0; planet < this.owners.length; planet++) {
      if (this.owners[planet] === player && state.ships(planet) > garrison) richer++;
      if (
        this.owners[planet] === this.owners[destination] &&
        planet !== source &&
        this.trip(source, planet) < trip
      )
        nearer++;
    }
    const kind = Math.min(purpose, Purpose.Defend);
    log.quirk(seat, 'sizing', 3 * purpose + sizing);
    log.quirk(seat, 'sufficiency', 4 * kind + (needed <= 0 ? 0 : 2 + Math.sign(ships - needed)));
    log.quirk(seat, 'nearness', 4 * kind + Math.min(3, magnitude(nearer)));
    log.quirk(seat, 'source', 4 * kind + Math.min(3, magnitude(richer)));
    log.quirk(seat, 'ships', magnitude(ships));
    log.quirk(seat, 'trip', trip >> 1);
    log.quirk(seat, 'growth', state.galaxy.growth[destination]);
    if (previous)
      log.quirk(
        seat,
        'sequel',
        Number(source === previous[0]) +
          2 * Number(destination === previous[1]) +
          4 * Number(source === previous[1]),
      );
  }

  private logGarrisons(): void {
    const { state, player, log, seat, sent, spare } = this;
    const { timelines } = this.outlook;
    let [idle, landed, isPressed, givesUp] = [0, 0, false, false];
    for (let index = 0; index < state.planetCount(player); index++) {
      const planet = state.planetOf(player, index);
      const ships = state.ships(planet);
      landed += ships - sent[planet];
      idle += Math.max(0, spare[planet] - sent[planet]);
      if (sent[planet] > 0) log.share(seat, 'garrison sent', sent[planet], ships);
      if (spare[planet] === ships || timelines.owner(planet, timelines.horizon) !== player)
        continue;
      isPressed = true;
      givesUp ||= sent[planet] > spare[planet];
    }
    const all = this.outlook.ships(player);
    if (isPressed) log.atom(seat, 'give up a planet', givesUp);
    log.share(seat, 'ships left idle', idle, all);
    log.share(seat, 'ships in flight', all - landed, all);
  }

  private comesToOwn(planet: number, from: number): boolean {
    const { timelines } = this.outlook;
    for (let time = from; time <= timelines.horizon; time++)
      if (timelines.owner(planet, time) === this.player) return true;
    return false;
  }

  private tripToEnemy(planet: number): number {
    const { state, enemy } = this;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < state.planetCount(enemy); index++)
      least = Math.min(least, this.trip(planet, state.planetOf(enemy, index)));
    return least;
  }

  private trip(source: number, destination: number): number {
    return this.survey.trips[source * this.owners.length + destination];
  }
}
