// Finds what the record shows of a player or a team. Each reason is a clause that is true of the
// game, given that the speaker is innocent.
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

const PAST_TENSES: Readonly<Record<string, string>> = {
  has: 'had',
  have: 'had',
  am: 'was',
  can: 'could',
  make: 'made',
};

export class Reason {
  /** `subject` is a name or "I". The predicate is as it would follow a name. */
  constructor(
    private readonly subject: string,
    private readonly predicate: string,
  ) {}

  /** For a decision that is past, since what it stood on may no longer hold. */
  inThePast(): Reason {
    const past = this.predicate.replace(/\b(has|have|am|can|make)\b/g, (verb) => PAST_TENSES[verb]);
    return /^(must|would) /.test(this.predicate) ? this : new Reason(this.subject, past);
  }

  /** As said to someone who may be its subject. */
  wordsTo(name: string): string {
    return this.words(name === this.subject ? 'you' : undefined);
  }

  /** With "you" or "they" in place of its subject, if that is another player. */
  words(pronoun?: 'you' | 'they'): string {
    const subject = this.subject === 'I' ? 'I' : (pronoun ?? this.subject);
    let { predicate } = this;
    if (subject !== this.subject || subject === 'I')
      predicate = predicate.replace(/^has /, 'have ');
    if (subject !== this.subject) predicate = predicate.replace(/^was /, 'were ');
    return `${subject} ${predicate}`;
  }
}

const missionsIn = (proposals: readonly Proposal[]) =>
  `${proposals.length > 1 ? 'missions' : 'mission'} ${joinWords(proposals.map(({ mission }) => `${mission}`))}`;

export class Evidence {
  readonly names: readonly string[];
  /** As of the latest view. */
  proposals: readonly Proposal[] = [];

  constructor(private readonly briefing: Briefing) {
    this.names = callNames(briefing.names);
  }

  /** The strongest first. */
  against(seat: Seat): Reason[] {
    const failed = this.proposals.filter((it) => this.hasFailed(it));
    const sabotaged = this.proposals.filter(
      ({ sabotages, team }) => sabotages && team.includes(seat),
    );
    const proofs: string[] = [];
    const hints: string[] = [];
    for (const { mission, team, sabotages } of sabotaged) {
      const cards = countOf(sabotages as number, 'sabotage');
      if (sabotages === team.length)
        proofs.push(`was on mission ${mission}, where every card was a sabotage`);
      else if (team.includes(this.briefing.seat) && sabotages === team.length - 1)
        proofs.push(`was with me on mission ${mission}, which had ${cards} and none of mine`);
      else hints.push(`was on mission ${mission}, which had ${cards}`);
    }
    if (failed.length === 2 && failed.every(({ team }) => team.includes(seat)))
      proofs.push('was on both failed missions');
    for (const proposal of this.proposals) {
      const { mission, attempt, leader, team, votes, sabotages } = proposal;
      const wasForced = attempt === MAX_ATTEMPTS;
      if (wasForced && !votes[seat])
        hints.push(`voted against the fifth try for mission ${mission}`);
      else if (sabotages === 0 && !votes[seat] && mission > 1)
        hints.push(`voted against the team that won mission ${mission}`);
      if (!this.hasFailed(proposal)) continue;
      if (leader === seat) hints.push(`picked the team that failed mission ${mission}`);
      else if (votes[seat] && !team.includes(seat) && !wasForced && mission > 1)
        hints.push(`voted for the team that failed mission ${mission} without being on it`);
    }
    return this.about(seat, [...proofs, ...hints]);
  }

  inFavourOf(seat: Seat): Reason[] {
    const own = this.proposals.filter(
      ({ sabotages, team }) => sabotages !== null && team.includes(seat),
    );
    if (own.some(({ sabotages }) => sabotages)) return [];
    const failed = this.proposals.filter((it) => this.hasFailed(it));
    return this.about(seat, [
      ...(own.length > 0 ? [`was on ${missionsIn(own)}, which had no sabotage`] : []),
      ...failed
        .filter(({ votes }) => !votes[seat])
        .map(({ mission }) => `voted against the team that failed mission ${mission}`),
      ...(failed.length > 0 ? ['has not been on a failed mission'] : []),
    ]);
  }

  /** Those that concern the team as a whole. `noun` is "this team" or "that team". */
  againstTeam(team: readonly Seat[], mission: number, noun: string): Reason[] {
    const { seat, names, missions } = this.briefing;
    if (missions[mission - 1].failsAt > 1) return [];
    const reasons = this.proposals
      .filter(({ sabotages, team: gone }) => sabotages && gone.every((it) => team.includes(it)))
      .map(
        (it) => new Reason(noun, `has everyone from mission ${it.mission}, which was sabotaged`),
      );
    if (crowdsOut(setOf(team), seat, names.length))
      reasons.push(new Reason(`any team of ${team.length} without me`, 'must have a spy on it'));
    return reasons;
  }

  inFavourOfTeam(team: readonly Seat[], noun: string): Reason[] {
    return this.proposals
      .filter(
        ({ sabotages, team: gone }) => sabotages === 0 && team.every((it) => gone.includes(it)),
      )
      .map(
        ({ mission }) =>
          new Reason(`everyone on ${noun}`, `was on mission ${mission}, which had no sabotage`),
      );
  }

  private about(seat: Seat, predicates: readonly string[]): Reason[] {
    return predicates.map(
      (it) => new Reason(seat === this.briefing.seat ? 'I' : this.names[seat], it),
    );
  }

  private hasFailed({ sabotages, mission }: Proposal): boolean {
    return (sabotages ?? 0) >= this.briefing.missions[mission - 1].failsAt;
  }
}
