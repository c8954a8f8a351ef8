// The seven beginners of the 2012 competition. At five seats they play as described there. "A team
// of 2" is a table's smallest, and "a team of 3 without it" one that must then have a spy.
import {
  allSeats,
  drawSeats,
  includes,
  listOf,
  type Seats,
  sizeOf,
  type View,
} from '@agon/resistance';
import { isLastTry, type Place, ruleBot, type Tactics } from './rule-bot.ts';

const selfAndAnyone: Tactics['propose'] = (me, { teamSize }) => me.selfWith(teamSize);
const anyone: Tactics['propose'] = (me, { teamSize }) =>
  drawSeats(allSeats(me.players), teamSize, me.random);

function selfAndNext({ seat, players }: Place, { teamSize }: View): Seats {
  const run = allSeats(teamSize) << seat;
  return (run | (run >> players)) & allSeats(players);
}

export const beginners = [
  ruleBot('paranoid', 'Approves only its own teams', {
    propose: selfAndAnyone,
    vote: (me, _, { leader }) => leader === me.seat,
  }),

  ruleBot('hippie', 'Approves every team', { propose: selfAndAnyone, vote: () => true }),

  ruleBot('random-bot', 'Tosses a coin, and announces random odds', {
    propose: anyone,
    vote: ({ random }) => random.chance(0.5),
    sabotage: ({ random }) => random.chance(0.5),
    talk({ others, players, random }) {
      const named = listOf(drawSeats(others, random.below(players), random));
      if (named.length === 0) return null;
      return {
        move: null,
        say: [{ kind: 'odds', spies: named.map((it) => [it, random.fraction()]) }],
      };
    },
  }),

  ruleBot('neighbor', 'Wants only itself and the next seats', {
    propose: selfAndNext,
    vote: (me, team, view) => (isLastTry(view) ? !me.isSpy : team === selfAndNext(me, view)),
    sabotage: (me, team, { mission }) => me.isSmall(team) || mission >= 4,
  }),

  ruleBot('deceiver', 'Approves most teams, and sabotages only large ones', {
    propose: selfAndAnyone,
    vote(me, team, view) {
      if (isLastTry(view)) return true;
      return me.isSpy && me.isSmall(team) ? sizeOf(team & me.spies) === 1 : !me.isCrowdedOut(team);
    },
    sabotage: (me, team) => !me.isSmall(team),
  }),

  ruleBot('rule-follower', 'Follows a few rules of thumb', {
    propose: selfAndAnyone,
    vote(me, team, view) {
      if (isLastTry(view)) return !me.isSpy;
      return me.isSpy ? (team & me.spies) !== 0 : !me.isCrowdedOut(team);
    },
  }),

  ruleBot('jammer', 'As a spy, takes the other spies along', {
    propose: (me, view) => (me.isSpy ? me.selfWith(view.teamSize, me.spies) : anyone(me, view)),
    vote: () => true,
    sabotage({ spies, seat, self }, team, { leader }) {
      const aboard = team & spies;
      if (aboard === self) return true;
      const followers = includes(aboard, leader) ? aboard ^ (1 << leader) : aboard;
      return followers >> seat === 1;
    },
  }),
];
