import { type Seats, setOf, sizeOf, type View } from '@agon/resistance';
import { isLastTry, type Place, ruleBot } from './rule-bot.ts';

/** Draws of a team before it settles for one that it has reason to doubt. */
const MOST_DRAWS = 50;

/** Whether a team has a known spy, or all the others from a mission that was sabotaged. */
function isTainted(me: Place, team: Seats, { proposals }: View): boolean {
  return proposals.some(({ team: gone, sabotages }) => {
    if (!sabotages) return false;
    const others = setOf(gone) & me.others;
    return sabotages >= sizeOf(others) ? (team & others) !== 0 : (team & others) === others;
  });
}

export const logicalton = ruleBot(
  'logicalton',
  'Keeps a team that succeeded, and shuns those that failed',
  {
    propose(me, view) {
      if (me.isSpy) return me.selfWith(view.teamSize, me.others & ~me.spies);
      const last = view.proposals.at(-1);
      const proven = last?.sabotages === 0 ? setOf(last.team) & me.others : 0;
      let team = 0;
      for (let draw = 0; draw < MOST_DRAWS; draw++) {
        team = me.selfWith(view.teamSize, draw < MOST_DRAWS / 2 ? proven : 0);
        if (!isTainted(me, team, view)) break;
      }
      return team;
    },
    vote(me, team, view) {
      if (me.isSpy) return (team & me.spies) !== 0;
      if (view.leader === me.seat || isLastTry(view)) return true;
      return !isTainted(me, team, view) && !me.isCrowdedOut(team);
    },
  },
);
