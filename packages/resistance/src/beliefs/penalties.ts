// The reasoning of the Invalidator, an entrant of the 2012 competition: each placement of the spies
// gets points for every move that would be odd if it were the true one.
import { crowdsOut, MAX_ATTEMPTS } from '../rules.ts';
import { includes, type Seats, setOf, sizeOf } from '../seats.ts';
import type { Proposal, View } from '../types.ts';

export interface Penalties {
  readonly spyProposesClean: number;
  /** For a team with two spies or more. */
  readonly spyProposesSeveral: number;
  readonly innocentProposesSeveral: number;
  readonly spyApprovesClean: number;
  readonly spyRejectsOne: number;
  readonly spyApprovesSeveral: number;
  readonly spyRejectsSeveral: number;
  readonly innocentRejectsLastTry: number;
  /** For approving a team that it must know to have a spy. */
  readonly innocentApprovesCrowd: number;
  readonly unexplainedSabotage: number;
}

export const INVALIDATOR: Penalties = {
  spyProposesClean: 1,
  spyProposesSeveral: 1,
  innocentProposesSeveral: 0,
  spyApprovesClean: 1,
  spyRejectsOne: 1,
  spyApprovesSeveral: 0,
  spyRejectsSeveral: 1,
  innocentRejectsLastTry: 2,
  innocentApprovesCrowd: 2,
  unexplainedSabotage: 100,
};

/** Those of the stock bot of that name. */
export const SUSPICIOUS: Penalties = {
  ...INVALIDATOR,
  spyProposesSeveral: 0.5,
  innocentProposesSeveral: 0.5,
  spyApprovesSeveral: 0.5,
  spyRejectsSeveral: 0,
};

/** For the choice of a team, which a bot can count before the votes are in. */
export function penaltyOfTeam(
  spies: Seats,
  leader: number,
  team: Seats,
  points: Penalties,
): number {
  const aboard = sizeOf(team & spies);
  if (!includes(spies, leader)) return aboard > 1 ? points.innocentProposesSeveral : 0;
  return [points.spyProposesClean, 0][aboard] ?? points.spyProposesSeveral;
}

export function penaltyOf(spies: Seats, proposal: Proposal, points: Penalties): number {
  const { leader, votes, attempt, sabotages } = proposal;
  const team = setOf(proposal.team);
  const aboard = sizeOf(team & spies);
  let sum = penaltyOfTeam(spies, leader, team, points);
  for (const [seat, approves] of votes.entries()) {
    if (!includes(spies, seat)) {
      if (!approves && attempt === MAX_ATTEMPTS) sum += points.innocentRejectsLastTry;
      if (approves && crowdsOut(team, seat, votes.length)) sum += points.innocentApprovesCrowd;
    } else if (aboard > 1) sum += approves ? points.spyApprovesSeveral : points.spyRejectsSeveral;
    else if (approves && aboard === 0) sum += points.spyApprovesClean;
    else if (!approves && aboard === 1) sum += points.spyRejectsOne;
  }
  return sum + Math.max(0, (sabotages ?? 0) - aboard) * points.unexplainedSabotage;
}

/** The worlds with the fewest points, the team at hand included. */
export function leastPenalised(
  worlds: readonly Seats[],
  { proposals, leader, team, phase }: View,
  points: Penalties,
): Seats[] {
  const pending = team && (phase === 'talk' || phase === 'vote') ? setOf(team) : 0;
  const sums = worlds.map((spies) =>
    proposals.reduce(
      (sum, it) => sum + penaltyOf(spies, it, points),
      pending && penaltyOfTeam(spies, leader, pending, points),
    ),
  );
  const least = Math.min(...sums);
  return worlds.filter((_, at) => sums[at] === least);
}
