import { includes, listOf, type Proposal, type Seats, setOf, sizeOf } from '@agon/resistance';
import { type Place, ruleBot, type Tactics } from './rule-bot.ts';

/** A running mean of how suspect each seat has looked, from a half before any sample. */
function suspicions(me: Place, proposals: readonly Proposal[]): number[] {
  const samples: number[][] = me.briefing.names.map(() => []);
  for (const { team, votes, sabotages } of proposals) {
    const members = setOf(team) & me.others;
    for (const seat of listOf(me.others)) {
      if (me.isSpy) {
        // A spy knows the roles, and so notes who would seem to back teams with spies.
        samples[seat].push(Number(votes[seat] === ((setOf(team) & me.spies) !== 0)));
      } else if (sabotages !== null) {
        const absent = sizeOf(me.others & ~members);
        samples[seat].push(
          includes(members, seat) ? sabotages / sizeOf(members) : 1 - sabotages / absent,
        );
      }
    }
  }
  return samples.map((own) => (own.length > 0 ? own.reduce((a, b) => a + b) / own.length : 0.5));
}

const sumOver = (seats: Seats, values: readonly number[]) =>
  listOf(seats).reduce((sum, seat) => sum + values[seat], 0);

const tactics: Tactics = {
  propose(me, { proposals, teamSize }) {
    const trust = suspicions(me, proposals).map((it) => Math.max(1e-9, 1 - it));
    let team = me.self;
    while (sizeOf(team) < teamSize) {
      const left = listOf(me.others & ~team);
      let drawn = me.random.fraction() * sumOver(me.others & ~team, trust);
      while (left.length > 1 && drawn >= trust[left[0]]) drawn -= trust[left.shift() as number];
      team |= 1 << left[0];
    }
    return team;
  },
  vote(me, team, { proposals }) {
    if (me.isSpy) return (team & me.spies) !== 0;
    const suspect = suspicions(me, proposals);
    return sumOver(me.others & team, suspect) <= sumOver(me.others & ~team, suspect);
  },
};

export const statistician = ruleBot(
  'statistician',
  'Keeps a running mean of how suspect each player looks',
  tactics,
);
