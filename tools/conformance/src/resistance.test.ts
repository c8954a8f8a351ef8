import { expect, test } from '@jest/globals';
import { resistanceSuite } from './resistance.ts';

const proposal = (mission, attempt, leader, team, approved) => {
  const votes = [true, approved, approved, false, false];
  return { mission, attempt, leader, team, votes, approved };
};

// Worked out from the rules: one team is rejected, and three fail.
const EPISODE = {
  players: [...'abcde'],
  roles: ['spy', 'resistance', 'resistance', 'spy', 'resistance'],
  firstLeader: 0,
  proposals: [
    proposal(1, 1, 0, [1, 0], true),
    proposal(2, 1, 1, [1, 2, 4], false),
    proposal(2, 2, 2, [0, 3, 2], true),
    proposal(3, 1, 3, [3, 1], true),
  ],
  missions: [
    { mission: 1, team: [1, 0], saboteurs: [0], success: false },
    { mission: 2, team: [0, 3, 2], saboteurs: [0, 3], success: false },
    { mission: 3, team: [3, 1], saboteurs: [3], success: false },
  ],
  winner: 'spies',
  ending: 'three-failures',
};

test('a true episode passes', () => {
  expect(resistanceSuite(EPISODE, '')).toBe('passed');
});

test('an episode fails if any one number in it is raised, or its result is changed', () => {
  const json = JSON.stringify(EPISODE);
  const changed = [
    ...Array.from(
      json.matchAll(/\d/g),
      ({ 0: digit, index }) => json.slice(0, index) + (Number(digit) + 1) + json.slice(index + 1),
    ),
    json.replace('"winner":"spies"', '"winner":"resistance"'),
    json.replace('three-failures', 'five-rejections'),
    json.replace('"success":false', '"success":true'),
    json.replace('"approved":false', '"approved":true'),
  ];
  const passing = changed.filter((it) => {
    try {
      return resistanceSuite(JSON.parse(it), '');
    } catch {
      return false;
    }
  });
  // The members of a rejected team leave no mark, so one can be changed for another.
  expect(passing).toEqual([json.replace('[1,2,4]', '[1,3,4]')]);
});
