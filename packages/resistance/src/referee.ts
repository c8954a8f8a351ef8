import {
  deepFreeze,
  type FaultKind,
  type Outcome,
  type Random,
  type Referee,
  type Seat,
  type Setup,
} from '@agon/engine';
import { messagesOf, moveOf, objectionToMove, objectionToTalk, saying } from './actions.ts';
import { deal } from './deal.ts';
import { countHabits } from './habits.ts';
import { MAX_PROPOSALS, MISSIONS_TO_WIN, missionsFor, Position, Step, spiesFor } from './rules.ts';
import { allSeats, drawSeats, includes, listOf, setOf, setWhere, sizeOf } from './seats.ts';
import { ALIASES } from './talk/names.ts';
import { parseTalk } from './talk/parse.ts';
import { drawTable, narrate, type Story } from './transcript.ts';
import type {
  Action,
  Briefing,
  Message,
  Move,
  Options,
  Phase,
  Proposal,
  Remark,
  Resistance,
  Role,
  View,
} from './types.ts';

const PHASES: readonly Phase[] = ['propose', 'vote', 'mission', 'over'];
const NONE: readonly never[] = Object.freeze([]);

/** Views share their frozen parts. Every seat's is the same, but for how much of the talk is new. */
export class ResistanceReferee implements Referee<Resistance> {
  readonly turnLimit: number;
  private readonly position: Position;
  private readonly names: readonly string[];
  private readonly firstLeader: Seat;
  private readonly mostRounds: number;
  /** How many more rounds of talk there may be before this vote. 0 outside them. */
  private roundsLeft = 0;
  private team: readonly Seat[] | null = null;
  private proposals: readonly Proposal[] = NONE;
  private readonly remarks: Remark[] = [];
  /** By seat, how many remarks it has been shown. */
  private readonly heard: number[];

  constructor(setup: Setup<Options>) {
    const { seats, scenario, names } = setup;
    const { spies, leader } = deal(setup);
    this.position = new Position(seats);
    this.position.spies = spies;
    this.position.leader = leader;
    this.firstLeader = leader;
    this.names = names && !scenario.options.anonymous ? names : ALIASES.slice(0, seats);
    this.mostRounds = scenario.options.talk;
    this.turnLimit = MAX_PROPOSALS * (2 + this.mostRounds) + missionsFor(seats).length;
    this.heard = new Array(seats).fill(0);
  }

  get roles(): Role[] {
    return this.names.map((_, seat) => this.roleOf(seat));
  }

  /** Only a spy has anything to think about on a mission. */
  get isTimingSecret(): boolean {
    return this.position.step === Step.Mission;
  }

  private get phase(): Phase {
    return this.roundsLeft > 0 ? 'talk' : PHASES[this.position.step];
  }

  toAct(): Seat[] {
    return listOf(this.position.toAct);
  }

  briefing(seat: Seat): Briefing {
    const { players, spies } = this.position;
    return {
      seat,
      role: this.roleOf(seat),
      spies: includes(spies, seat) ? listOf(spies) : [],
      names: this.names.slice(),
      spyCount: spiesFor(players),
      missions: missionsFor(players),
      firstLeader: this.firstLeader,
    };
  }

  view(seat: Seat): View {
    const { position, remarks } = this;
    return {
      phase: this.phase,
      mission: position.missionNumber,
      attempt: position.attempt,
      leader: position.leader,
      teamSize: position.mission.size,
      team: this.team,
      successes: position.successes,
      failures: position.failures,
      proposals: this.proposals,
      heard: this.heard[seat] < remarks.length ? remarks.slice(this.heard[seat]) : NONE,
      spies: position.step === Step.Over ? listOf(position.spies) : null,
    };
  }

  objection(_seat: Seat, action: Action): string | null {
    const move = moveOf(action);
    const objection = this.objectionTo(move);
    if (objection !== null || move === action) return objection;
    return objectionToTalk(messagesOf(action), this.position.players);
  }

  /** Of a well-formed action, whichever of the move and the talk is legal stands. */
  penalise(_seat: Seat, kind: FaultKind, attempt: Action | undefined): Action {
    if (kind !== 'illegal' || attempt === undefined) return this.defaultMove();
    const [move, messages] = [moveOf(attempt), messagesOf(attempt)];
    return saying(
      this.objectionTo(move) === null ? move : this.defaultMove(),
      objectionToTalk(messages, this.position.players) === null ? messages : [],
    );
  }

  play(actions: readonly Action[]): void {
    const { position, phase } = this;
    const toAct = this.toAct();
    const said = this.remarks.length;
    for (let at = 0; at < toAct.length; at++) {
      this.heard[toAct[at]] = said;
      const messages = messagesOf(actions[at]);
      if (messages.length > 0 && this.mostRounds > 0) this.publish(toAct[at], messages);
    }
    if (phase === 'talk') {
      this.roundsLeft = this.callsForReply(said) ? this.roundsLeft - 1 : 0;
    } else if (phase === 'propose') {
      this.team = Object.freeze((moveOf(actions[0]) as Seat[]).slice());
      position.propose(setOf(this.team));
      this.roundsLeft = this.mostRounds;
    } else if (phase === 'vote') {
      this.countVotes(actions.map(moveOf) as boolean[]);
    } else {
      this.countCards(toAct, actions);
    }
    if (position.step === Step.Propose) this.team = null;
  }

  outcome(): Outcome {
    const { step, spies, successes, failures, hasResistanceWon } = this.position;
    const isOver = step === Step.Over;
    const won = this.names.map((_, seat) => isOver && includes(spies, seat) !== hasResistanceWon);
    let reason = hasResistanceWon ? 'three successes' : 'five rejections';
    if (failures === MISSIONS_TO_WIN) reason = 'three failures';
    return {
      ranks: won.map((it) => (it || !isOver ? 1 : 2)),
      scores: won.map((_, seat) => (includes(spies, seat) ? failures : successes)),
      won,
      reason: isOver ? reason : 'in progress',
    };
  }

  habits(): number[] {
    return countHabits(this.position.players, this.position.spies, this.proposals);
  }

  draw(): string {
    return drawTable(this.story());
  }

  narrate(): string {
    return narrate(this.story());
  }

  /** Deals again, among the deals that the missions so far allow. */
  redrawSecrets(seat: Seat, random: Random): void {
    const { position, proposals } = this;
    if (position.step === Step.Over || includes(position.spies, seat)) return;
    const others = allSeats(position.players) ^ (1 << seat);
    const spies = drawSeats(others, spiesFor(position.players), random);
    const fits = ({ team, sabotages }: Proposal) => sizeOf(setOf(team) & spies) >= (sabotages ?? 0);
    if (proposals.every(fits)) position.spies = spies;
  }

  private roleOf(seat: Seat): Role {
    return includes(this.position.spies, seat) ? 'spy' : 'resistance';
  }

  private objectionTo(move: Move): string | null {
    return objectionToMove(move, this.phase, this.position.mission.size, this.position.players);
  }

  /** The same for both roles, so that it gives none away. A rejection could end the game, so it approves. */
  private defaultMove(): Move {
    const { phase, position } = this;
    if (phase === 'talk') return null;
    if (phase !== 'propose') return phase === 'vote' ? true : 'support';
    const { leader, mission, players } = position;
    return Array.from({ length: mission.size }, (_, at) => (leader + at) % players);
  }

  private publish(seat: Seat, messages: readonly Message[]): void {
    const { phase, names, position, team } = this;
    const proposal = this.proposals.length - Number(phase === 'mission');
    for (const message of messages) {
      if (typeof message === 'string') {
        const opinions = parseTalk(message, {
          names,
          speaker: seat,
          leader: position.leader,
          team,
        });
        this.remarks.push(deepFreeze({ seat, proposal, phase, text: message, opinions }));
      } else {
        const { text = null, ...opinion } = message;
        this.remarks.push(deepFreeze({ seat, proposal, phase, text, opinions: [opinion] }));
      }
    }
  }

  /** Words and questions do. Bare opinions wait for the vote. */
  private callsForReply(from: number): boolean {
    for (let at = from; at < this.remarks.length; at++) {
      const { text, opinions } = this.remarks[at];
      if (text !== null || opinions[0].kind === 'ask') return true;
    }
    return false;
  }

  private countVotes(votes: boolean[]): void {
    const { missionNumber: mission, attempt, leader } = this.position;
    const approved = this.position.vote(setWhere(votes));
    const team = this.team as Seat[];
    const proposal = {
      mission,
      attempt,
      leader,
      team,
      votes: Object.freeze(votes),
      approved,
      sabotages: null,
    };
    this.proposals = Object.freeze([...this.proposals, Object.freeze(proposal)]);
  }

  private countCards(team: readonly Seat[], actions: readonly Action[]): void {
    const saboteurs = setOf(team.filter((_, at) => moveOf(actions[at]) === 'sabotage'));
    const sabotages = this.position.goOnMission(saboteurs);
    const proposals = [...this.proposals];
    proposals[proposals.length - 1] = Object.freeze({
      ...proposals[proposals.length - 1],
      sabotages,
    });
    this.proposals = Object.freeze(proposals);
  }

  private story(): Story {
    const view = { ...this.view(0), heard: this.remarks };
    return { table: this.briefing(0), spies: listOf(this.position.spies), view };
  }
}
