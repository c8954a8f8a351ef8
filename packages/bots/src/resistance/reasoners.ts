// The stock bots that reason about where the spies can be.
import {
  INVALIDATOR,
  leastPenalised,
  optimisticWorlds,
  type Penalties,
  possibleWorlds,
  type Seats,
  SUSPICIOUS,
  sizeOf,
  type View,
  worldsWithout,
} from '@agon/resistance';
import { isLastTry, isMatchPoint, type Place, ruleBot, type Tactics } from './rule-bot.ts';

type Reasoning = (me: Place, view: View) => readonly Seats[];

const allWorlds = ({ briefing, self }: Place) => worldsWithout(briefing, self);
const possible: Reasoning = (me, { proposals }) => possibleWorlds(allWorlds(me), proposals);

const bounded: Reasoning = (me, view) => {
  if (me.isSpy) return allWorlds(me);
  const optimistic = optimisticWorlds(allWorlds(me), view.proposals);
  return optimistic.length > 0 ? optimistic : possible(me, view);
};

/** Itself and innocents of one of the worlds. Only a spy can be left with none. */
const fromSomeWorld =
  (reasoning: Reasoning): Tactics['propose'] =>
  (me, view) => {
    const worlds = reasoning(me, view);
    return me.selfWith(
      view.teamSize,
      me.others & ~(worlds.length > 0 ? me.random.pick(worlds) : me.spies),
    );
  };

function isSafeSomewhere(reasoning: Reasoning, me: Place, team: Seats, view: View): boolean {
  const { failsAt } = me.briefing.missions[view.mission - 1];
  return reasoning(me, view).some((spies) => sizeOf(spies & team) < failsAt);
}

function penalising(points: Penalties, spyApprovesLastTry: boolean): Tactics {
  const reasoning: Reasoning = (me, view) => leastPenalised(allWorlds(me), view, points);
  return {
    propose: fromSomeWorld(reasoning),
    vote(me, team, view) {
      if (!me.isSpy && (view.leader === me.seat || isLastTry(view))) return true;
      if (me.isSpy && isMatchPoint(view)) return (team & me.spies) !== 0;
      if (me.isSpy && (isLastTry(view) ? spyApprovesLastTry : team & me.self && !me.isSmall(team)))
        return true;
      return isSafeSomewhere(reasoning, me, team, view);
    },
    sabotage(me, team, view) {
      const { failsAt } = me.briefing.missions[view.mission - 1];
      return isMatchPoint(view) || (view.mission > 1 && sizeOf(team & me.spies) <= failsAt);
    },
  };
}

export const reasoners = [
  ruleBot('simpleton', 'Approves a team that the missions leave a chance of being clean', {
    propose: fromSomeWorld(possible),
    vote: (me, team, view) =>
      isLastTry(view) ? !me.isSpy : isSafeSomewhere(possible, me, team, view),
  }),

  ruleBot(
    'trickerton',
    "A simpleton that tosses a coin over others' teams, and lets mission 1 pass",
    {
      propose: fromSomeWorld(possible),
      vote(me, team, view) {
        if (isLastTry(view)) return !me.isSpy;
        return (
          isSafeSomewhere(possible, me, team, view) &&
          (view.leader === me.seat || me.random.chance(0.5))
        );
      },
      sabotage: (_me, _team, { mission }) => mission > 1,
    },
  ),

  ruleBot('bounder', 'Assumes that spies always sabotage, for as long as that can be', {
    propose: fromSomeWorld(bounded),
    vote: (me, team, view) => isSafeSomewhere(bounded, me, team, view),
  }),

  ruleBot(
    'suspicious',
    'Goes by the placement of spies that makes the fewest moves odd',
    penalising(SUSPICIOUS, false),
  ),
  ruleBot(
    'invalidator',
    'The same, with the points of the 2012 entrant',
    penalising(INVALIDATOR, true),
  ),
];
