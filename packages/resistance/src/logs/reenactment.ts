import {
  countOf,
  DEFAULT_BUDGET,
  deriveSeed,
  InputError,
  loadScenarios,
  quote,
  type Replay,
  type Scenario,
  type Seat,
} from '@agon/engine';
import { resistance } from '../game.ts';
import { ResistanceReferee } from '../referee.ts';
import { missionsFor, spiesFor } from '../rules.ts';
import type { Action, Options, Resistance } from '../types.ts';
import type { Log } from './format.ts';

/** Tells namesakes apart, and gives away no account. */
const HASH_DIGITS = 6;

type LoggedMission = Log['missions'][number];

/** Plays a log before our referee. Throws an `InputError` at the first thing that the rules do not bear out. */
export class Reenactment {
  private readonly names: readonly string[];
  private readonly scenario: Scenario<Options>;
  private readonly referee: ResistanceReferee;
  private readonly actions: Action[][] = [];
  /** How far it has come, for messages. */
  private place = 'its list of roles';

  constructor(private readonly log: Log) {
    this.names = log.players.map(({ name }) => name);
    const twin = this.names.find((name, seat) => this.names.indexOf(name) !== seat);
    if (twin !== undefined) throw new InputError(`two players are called ${quote(twin)}`);
    const spies = this.findSpies().join();
    this.place = 'mission 1';
    const opening = log.missions[0]?.proposals[0];
    if (!opening) this.fail('no team is proposed');
    const leader = this.seatOf(opening.proposer);
    [this.scenario] = loadScenarios(resistance, { spies, leader, talk: 0 });
    this.referee = new ResistanceReferee({
      scenario: this.scenario,
      seats: this.names.length,
      seed: '',
    });
  }

  play(): Replay<Resistance> {
    const { log, referee, scenario, actions } = this;
    for (const [at, mission] of log.missions.entries()) this.playMission(at + 1, mission);
    if (referee.toAct().length > 0) throw new InputError('it stops before the end of the game');
    const { roles } = referee;
    const outcome = referee.outcome();
    const winner = outcome.won?.[roles.indexOf('spy')] ? 'EVIL_WIN' : 'GOOD_WIN';
    if (log.outcome.state !== winner)
      throw new InputError(`it records ${log.outcome.state}, but the rules give ${winner}`);
    const players = log.players.map(
      ({ name, uid }) => `${name}-${deriveSeed(uid, 'account').slice(0, HASH_DIGITS)}`,
    );
    return {
      game: { id: resistance.id, version: resistance.version },
      scenario,
      // It decides nothing here, but tells one game from another.
      seed: deriveSeed(JSON.stringify([players, actions]), log.timeCreated?._seconds ?? 0),
      players,
      roles,
      budget: DEFAULT_BUDGET,
      actions,
      thinkMs: players.map(() => []),
      timing: players.map(() => 'wall'),
      timeLimits: players.map(() => null),
      faults: [],
      notes: [],
      logs: players.map(() => ''),
      outcome,
    };
  }

  private findSpies(): Seat[] {
    const { roles } = this.log.outcome;
    const players = this.names.length;
    if (this.seatsOf(roles.map(({ name }) => name)).length < players)
      this.fail('a player is missing');
    const spies = roles.filter(({ role }) => role === 'EVIL MINION').map(({ name }) => name);
    if (spies.length !== spiesFor(players))
      this.fail(`a table of ${players} has ${spiesFor(players)} spies, not ${spies.length}`);
    return this.seatsOf(spies).sort((a, b) => a - b);
  }

  private playMission(mission: number, logged: LoggedMission): void {
    const { referee, names } = this;
    let state: LoggedMission['state'] = 'PENDING';
    for (const [at, proposal] of logged.proposals.entries()) {
      this.place = `mission ${mission}, proposal ${at + 1}`;
      const before = referee.view(0);
      if (before.phase === 'over') this.fail('the game is already over');
      if (before.mission !== mission) this.fail(`the rules have mission ${before.mission} next`);
      if (proposal.proposer !== names[before.leader])
        this.fail(`the leader is ${quote(names[before.leader])}, not ${quote(proposal.proposer)}`);
      const team = this.seatsOf(proposal.team);
      if (team.length !== before.teamSize)
        this.fail(`the team has ${countOf(team.length, 'member')}, not ${before.teamSize}`);
      const ayes = this.seatsOf(proposal.votes);
      this.playTurn(() => team);
      this.playTurn((seat) => ayes.includes(seat));
      const isApproved = referee.view(0).phase === 'mission';
      if (isApproved !== (proposal.state === 'APPROVED'))
        this.fail(`a team with ${ayes.length} of ${names.length} votes is ${proposal.state}`);
      if (isApproved) state = this.playCards(mission, logged);
    }
    this.place = `mission ${mission}`;
    if (logged.state !== state)
      this.fail(`it records ${logged.state}, but the rules give ${state}`);
  }

  private playCards(mission: number, { numFails }: LoggedMission): 'SUCCESS' | 'FAIL' {
    const { referee, names } = this;
    this.place = `mission ${mission}`;
    const cards = new Map(Object.entries(this.log.outcome.votes[mission - 1] ?? {}));
    if (cards.size > referee.toAct().length) this.fail('there are more cards than members');
    this.playTurn((seat) => {
      if (!cards.has(names[seat])) this.fail(`the card of ${quote(names[seat])} is missing`);
      return cards.get(names[seat]) ? 'support' : 'sabotage';
    });
    const sabotages = referee.view(0).proposals.at(-1)?.sabotages ?? 0;
    if (numFails !== undefined && numFails !== sabotages)
      this.fail(`it counts ${countOf(numFails, 'sabotage')}, but the spies played ${sabotages}`);
    return sabotages >= missionsFor(names.length)[mission - 1].failsAt ? 'FAIL' : 'SUCCESS';
  }

  private playTurn(actionOf: (seat: Seat) => Action): void {
    const turn = this.referee.toAct().map(actionOf);
    this.referee.play(turn);
    this.actions.push(turn);
  }

  private seatOf(name: string): Seat {
    if (!this.names.includes(name)) this.fail(`${quote(name)} is not one of the players`);
    return this.names.indexOf(name);
  }

  private seatsOf(names: readonly string[]): Seat[] {
    return names.map((name, at) => {
      if (names.indexOf(name) !== at) this.fail(`${quote(name)} is listed twice`);
      return this.seatOf(name);
    });
  }

  private fail(cause: string): never {
    throw new InputError(`in ${this.place}, ${cause}`);
  }
}
