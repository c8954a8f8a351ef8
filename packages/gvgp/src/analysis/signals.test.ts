import { type Observed, observe } from '../testing/observe.ts';
import { Signal } from './signals.ts';

const course = (seen: Observed, signal: Signal, seat = 0) =>
  seen.signals.map((seats) => seats[seat][signal]);
/** Undoes the logarithm that amounts are given in. */
const amounts = (seen: Observed, signal: Signal) =>
  course(seen, signal).map((it) => Math.sign(it) * Math.round(Math.expm1(Math.abs(it))));

const mine = {
  sprites: 'c > Resource limit=9; t > Immovable; avatar > MovingAvatar healthPoints=2',
  rules: 'c avatar > collectResource scoreChange=3; avatar t > subtractHealthPoints',
  ends: 'SpriteCounter stype=c win=True; SpriteCounter stype=avatar win=False; Timeout limit=9',
};

test('a lone player is followed to its win', () => {
  const seen = observe({ ...mine, level: 'Ac..c' }, 'RRRR');
  expect(amounts(seen, Signal.Lead)).toEqual([0, 3, 3, 3, 6]);
  expect(course(seen, Signal.LeadForTimeLeft)[2]).toBeCloseTo(Math.log(1 + 3 / 3));
  expect(course(seen, Signal.WinProgress)).toEqual([0, 0.5, 0.5, 0.5, 1]);
  expect(course(seen, Signal.PaceNeeded)[1]).toBeCloseTo(Math.log(2 / 10));
  expect(amounts(seen, Signal.DistanceToGoal)).toEqual([1, 3, 2, 1, 0]);
  expect(course(seen, Signal.TimeUsed)[4]).toBeCloseTo(0.4);
  expect(amounts(seen, Signal.TicksWithoutProgress)).toEqual([0, 0, 1, 2, 0]);
  expect(amounts(seen, Signal.Resources)).toEqual([0, 1, 1, 1, 2]);
  expect(course(seen, Signal.Result)).toEqual([0, 0, 0, 0, 1]);
});

test('and to its death', () => {
  const seen = observe({ ...mine, level: 'Atc' }, 'R.');
  expect(amounts(seen, Signal.Health)).toEqual([2, 1, 0]);
  expect(course(seen, Signal.Alive)).toEqual([1, 1, 0]);
  expect(course(seen, Signal.LossProgress)).toEqual([0, 0, 1]);
  expect(course(seen, Signal.Result)).toEqual([0, 0, -1]);
});

test('a count that has to rise is progress too, and one that moves away is less than none', () => {
  const breeding = (ends: string) => {
    const setup = { ...mine, rules: 'avatar t > spawn stype=c', ends, level: 'Atc' };
    return course(observe(setup, 'RL'), Signal.WinProgress);
  };
  expect(breeding('SpriteCounterMore stype=c limit=5 win=True')).toEqual([0, 0.25, 0.25]);
  expect(breeding('MultiSpriteCounter stype1=c limit=3 win=True')).toEqual([0, 0.5, 0.5]);
  expect(breeding('SpriteCounter stype=c win=True')).toEqual([0, -0.5, -0.5]);
});

test('of two sides, each has its edge over the other', () => {
  const duel = {
    root: 'no_players=2',
    sprites: 'c > Immovable; avatar > MovingAvatar; -r >; -b >',
    rules: 'c r > killSprite scoreChange=2,0; c b > killSprite scoreChange=0,5',
    ends: 'SpriteCounter stype=c count_score=True',
    level: 'rccb',
  };
  const seen = observe(duel, 'R.', '.L');
  expect(amounts(seen, Signal.Lead)).toEqual([0, 2, -3]);
  expect(course(seen, Signal.Result, 1)).toEqual([0, 0, 1]);
  for (const [first, second] of seen.signals) expect(second).toEqual(first.map((it) => 0 - it));
});
