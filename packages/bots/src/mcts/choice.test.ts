import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { MCTS_DEFAULTS } from './bots.ts';
import { Choice } from './choice.ts';
import { MoveSet } from './move-set.ts';

test('RAVE steers the choice by what the same seat played later', () => {
  const picks = [0, 50].map((rave) => {
    const random = new Random('rave');
    const choice = new Choice(0, { ...MCTS_DEFAULTS, c: 0, widening: 0, rave }, 0);
    choice.offer(Int32Array.of(10, 20), 2, true);
    choice.update(choice.select(random), 0.6);
    choice.update(choice.select(random), 0.5);
    const later = new MoveSet();
    later.add(0, 10);
    later.clear();
    later.add(0, 20);
    later.add(1, 10);
    choice.updateRave(later, 1);
    expect(choice.arms.map((arm) => arm.raveVisits)).toEqual([0, 1]);
    return choice.select(random).move;
  });
  expect(picks).toEqual([10, 20]);
});
