import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { randomMove } from '../actions.ts';
import { Position } from '../rules.ts';
import { listOf, setOf, setWhere, subsetsOf } from '../seats.ts';
import { sitDown } from '../testing/table.ts';
import { Beliefs } from './beliefs.ts';
import { optimisticWorlds, possibleWorlds, worldsWithout } from './bounds.ts';
import { LOGIC_ONLY, USUAL_MANNERS } from './manners.ts';
import { INVALIDATOR, leastPenalised, penaltyOf, SUSPICIOUS } from './penalties.ts';

/** The chance of a whole game if these were the spies, with every way to play the cards listed. */
function likelihoodOf(spies, players, proposals, claims) {
  const position = new Position(players);
  let product = 1;
  for (const { team, votes, sabotages } of proposals) {
    product *= USUAL_MANNERS.proposal(spies, position, setOf(team));
    position.propose(setOf(team));
    for (const [seat, vote] of votes.entries()) {
      const approval = USUAL_MANNERS.approval(spies, position, seat);
      product *= vote ? approval : 1 - approval;
    }
    if (!position.vote(setWhere(votes))) continue;
    const each = USUAL_MANNERS.sabotage(spies, position);
    let hands = [{ count: 0, chance: 1 }];
    for (const _ of listOf(spies & setOf(team))) {
      hands = hands.flatMap(({ count, chance }) => [
        { count: count + 1, chance: chance * each },
        { count, chance: chance * (1 - each) },
      ]);
    }
    product *= hands.reduce(
      (sum, { count, chance }) => sum + (count === sabotages ? chance : 0),
      0,
    );
    position.endMission(sabotages);
  }
  for (const [speaker, subject, accuses] of claims.values())
    product *= USUAL_MANNERS.claim(spies, players, speaker, subject, accuses);
  return product;
}

test.each([5, 6, 7, 8, 9, 10])(
  "at %d seats the posterior is Bayes' rule on the whole game",
  (players) => {
    const random = new Random('beliefs', players);
    const { referee } = sitDown(players, { talk: 1 }, `${players}`);
    const beliefs = new Beliefs(referee.briefing(0));
    const claims = new Map();
    while (referee.toAct().length > 0) {
      if (referee.toAct().includes(0)) beliefs.observe(referee.view(0));
      const act = (seat) => {
        const [subject, accuses] = [random.below(players), random.chance(0.5)];
        if (seat !== 0 && subject !== seat)
          claims.set(`${seat} ${subject}`, [seat, subject, accuses]);
        const move = randomMove(referee.briefing(seat), referee.view(seat), random);
        return { move, say: [{ kind: accuses ? 'accuse' : 'vouch', seats: [subject] }] };
      };
      referee.play(referee.toAct().map(act));
    }
    const view = referee.view(0);
    beliefs.observe(view);
    const { worlds, weights } = beliefs.posterior;
    const expected = worlds.map((spies) => likelihoodOf(spies, players, view.proposals, claims));
    const largest = Math.max(...expected);
    for (const [at, weight] of weights.entries())
      expect(weight).toBeCloseTo(expected[at] / largest, 9);
    expect(weights[worlds.indexOf(setOf(view.spies))]).toBeGreaterThan(0);
  },
);

test("a leader's teams have chances that add up to 1, whoever the spies are", () => {
  const position = Object.assign(new Position(7), { mission: 4 });
  const teams = subsetsOf(7, 4).filter((team) => team & 1);
  for (const spies of subsetsOf(7, 3)) {
    expect(
      teams.reduce((sum, team) => sum + USUAL_MANNERS.proposal(spies, position, team), 0),
    ).toBeCloseTo(1, 9);
  }
});

test('one who was on a failed mission of two knows the other for a spy', () => {
  const { referee, mission } = sitDown(5, { spies: '1,4' });
  const beliefs = new Beliefs(referee.briefing(0), { manners: LOGIC_ONLY });
  beliefs.observe(mission([1], [0, 1]));
  expect(beliefs.suspicions().map((it) => it.toFixed(2))).toEqual([
    '0.00',
    '1.00',
    '0.33',
    '0.33',
    '0.33',
  ]);
  const random = new Random('draws');
  const draws = Array.from({ length: 60 }, () => `${listOf(beliefs.posterior.sample(1, random))}`);
  expect(new Set(draws)).toEqual(new Set(['1,2', '1,3', '1,4']));
  expect(listOf(beliefs.posterior.safestTeam(3, 1, random))).not.toContain(1);
});

test('an accusation counts by who makes it, and saying it again adds nothing', () => {
  const suspicionAfter = (speakers, settings) => {
    const { referee, mission, play } = sitDown(5, { spies: '1,4', talk: 1 });
    mission([1], [0, 1]);
    play(() => [0, 2, 3]);
    const say = (seat) =>
      speakers.filter((it) => it === seat).map(() => ({ kind: 'accuse', seats: [3] }));
    const beliefs = new Beliefs(referee.briefing(0), settings);
    beliefs.observe(play((seat) => ({ move: null, say: say(seat) })));
    return beliefs.suspicions()[3];
  };
  const unswayed = suspicionAfter([]);
  expect(suspicionAfter([2])).toBeGreaterThan(unswayed);
  // Seat 1 is a known spy.
  expect(suspicionAfter([1])).toBeLessThan(unswayed);
  expect(suspicionAfter([2, 2, 2])).toBe(suspicionAfter([2]));
  expect(suspicionAfter([2], { credence: 0 })).toBe(unswayed);
});

test("the Bounder's worlds", () => {
  const { referee, mission } = sitDown(5, { spies: '1,4' });
  mission([], [0, 1]);
  const { proposals } = mission([1], [0, 1, 2]);
  const worlds = worldsWithout(referee.briefing(0), 1);
  expect(possibleWorlds(worlds, proposals).map(listOf)).toEqual([
    [1, 2],
    [1, 3],
    [2, 3],
    [1, 4],
    [2, 4],
  ]);
  expect(optimisticWorlds(worlds, proposals).map(listOf)).toEqual([
    [2, 3],
    [2, 4],
  ]);
});

test("the Invalidator's points", () => {
  const votes = [true, true, false, true, false];
  const proposal = {
    mission: 2,
    attempt: 5,
    leader: 0,
    team: [0, 1, 2],
    votes,
    approved: true,
    sabotages: 1,
  };
  const points = (spies, table) => penaltyOf(setOf(spies), proposal, table);
  // Seat 2 rejects the last try, a spy approves a clean team, and the sabotage is unexplained.
  expect(points([3, 4], INVALIDATOR)).toBe(2 + 1 + 100);
  // Seat 3 approves three without itself, and seat 4 rejects the last try. The rest is for two spies aboard.
  expect(points([0, 2], INVALIDATOR)).toBe(2 + 2 + 1 + 1);
  expect(points([0, 2], SUSPICIOUS)).toBe(2 + 2 + 0.5 + 0.5);
  const view = { proposals: [proposal], team: null, leader: 1, phase: 'propose' };
  expect(leastPenalised([setOf([3, 4]), setOf([0, 2])], view, SUSPICIOUS)).toEqual([setOf([0, 2])]);
});

test('a posterior adopts chances from elsewhere, but for what the missions rule out', () => {
  const { referee, mission } = sitDown(5, { spies: '1,2' });
  const beliefs = new Beliefs(referee.briefing(4));
  beliefs.observe(mission([1]));
  const chances = [0.3, 0.8, 0.7, 0.2, 0];
  beliefs.posterior.adopt(chances, 1 << 4);
  for (const [seat, chance] of beliefs.suspicions().entries())
    expect(Math.abs(chance - chances[seat])).toBeLessThan(0.02);
  beliefs.posterior.adopt([0, 0, 1, 1, 0], 1 << 4);
  expect(beliefs.posterior.chanceOfSafety(0b11, 1, 1 << 4)).toBe(0);
  expect(beliefs.posterior.allows(0b10101)).toBe(true);
});
