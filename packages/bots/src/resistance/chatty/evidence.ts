// Finds what the record shows of a player or a team, and says it. Each reason is a clause that is
// true of the game, given that the speaker is innocent.
import { countOf, type Seat } from '@agon/engine';
import {
  type Briefing,
  callNames,
  crowdsOut,
  joinWords,
  MAX_ATTEMPTS,
  type Proposal,
  setOf,
} from '@agon/resistance';

/** How to speak of someone: by name, as "you", or as "I". */
export interface Person {
  readonly name: string;
  readonly was: 'was' | 'were';
  readonly has: 'has' | 'have';
}

export const ME: Person = { name: 'I', was: 'was', has: 'have' };
export const YOU: Person = { name: 'you', was: 'were', has: 'have' };

const missionsIn = (proposals: readonly Proposal[]) =>
  `${proposals.length > 1 ? 'missions' : 'mission'} ${joinWords(proposals.map(({ mission }) => `${mission}`))}`;

export class Evidence {
  readonly names: readonly string[];
  /** As of the latest view. */
  proposals: readonly Proposal[] = [];

  constructor(private readonly briefing: Briefing) {
    this.names = callNames(briefing.names);
  }

  person(seat: Seat): Person {
    return seat === this.briefing.seat ? ME : { name: this.names[seat], was: 'was', has: 'has' };
  }

  /** The strongest first. */
  against(seat: Seat, { name, was }: Person = this.person(seat)): string[] {
    const self = this.briefing.seat;
    const failed = this.proposals.filter((it) => this.hasFailed(it));
    const sabotaged = this.proposals.filter(
      ({ sabotages, team }) => sabotages && team.includes(seat),
    );
    const own = failed.filter(({ team }) => team.includes(seat));
    const reasons: string[] = [];
    for (const { mission, team, sabotages } of sabotaged) {
      const cards = countOf(sabotages as number, 'sabotage');
      if (sabotages === team.length)
        reasons.push(`${name} ${was} on mission ${mission}, where every card was a sabotage`);
      else if (team.includes(self) && sabotages === team.length - 1)
        reasons.push(
          `${name} ${was} on mission ${mission} with me, which had ${cards}, and my card was clean`,
        );
    }
    if (own.length > 1 && own.length === failed.length)
      reasons.push(`${name} ${was} on both failed missions`);
    for (const { mission, sabotages } of sabotaged) {
      reasons.push(
        `${name} ${was} on mission ${mission}, which had ${countOf(sabotages as number, 'sabotage')}`,
      );
    }
    for (const proposal of this.proposals) {
      const { mission, attempt, leader, team, votes, sabotages } = proposal;
      if (attempt === MAX_ATTEMPTS && !votes[seat])
        reasons.push(`${name} voted against the fifth try for mission ${mission}`);
      if (this.hasFailed(proposal) && leader === seat)
        reasons.push(`${name} picked the team that failed mission ${mission}`);
      else if (
        this.hasFailed(proposal) &&
        votes[seat] &&
        !team.includes(seat) &&
        attempt < MAX_ATTEMPTS
      )
        reasons.push(
          `${name} voted for the team that failed mission ${mission}, without being on it`,
        );
      if (sabotages === 0 && !votes[seat] && mission > 1)
        reasons.push(`${name} voted against the team that won mission ${mission}`);
    }
    return reasons;
  }

  inFavourOf(seat: Seat, { name, was, has }: Person = this.person(seat)): string[] {
    const gone = this.proposals.filter(({ sabotages }) => sabotages !== null);
    const own = gone.filter(({ team }) => team.includes(seat));
    const reasons: string[] = [];
    if (own.some(({ sabotages }) => sabotages)) return reasons;
    if (own.length > 0) reasons.push(`${name} ${was} on ${missionsIn(own)}, with no sabotage`);
    const failed = gone.filter((it) => this.hasFailed(it));
    for (const { mission, votes } of failed) {
      if (!votes[seat])
        reasons.push(`${name} voted against the team that failed mission ${mission}`);
    }
    if (failed.length > 0) reasons.push(`${name} ${has} not been on a failed mission`);
    return reasons;
  }

  /** Those that concern the team as a whole. `noun` is "this team" or "that team". */
  againstTeam(team: readonly Seat[], mission: number, noun: string): string[] {
    const { seat, names, missions } = this.briefing;
    if (missions[mission - 1].failsAt > 1) return [];
    const reasons = this.proposals
      .filter(({ sabotages, team: gone }) => sabotages && gone.every((it) => team.includes(it)))
      .map((it) => `${noun} has everyone from mission ${it.mission}, which was sabotaged`);
    if (crowdsOut(setOf(team), seat, names.length))
      reasons.push(`any team of ${team.length} without me must have a spy on it`);
    return reasons;
  }

  inFavourOfTeam(team: readonly Seat[], noun: string): string[] {
    return this.proposals
      .filter(
        ({ sabotages, team: gone }) => sabotages === 0 && team.every((it) => gone.includes(it)),
      )
      .map(({ mission }) => `everyone on ${noun} was on mission ${mission}, with no sabotage`);
  }

  private hasFailed({ sabotages, mission }: Proposal): boolean {
    return (sabotages ?? 0) >= this.briefing.missions[mission - 1].failsAt;
  }
}
