import { Random } from '@agon/engine';
import { expect, test } from '@jest/globals';
import { duel, findingsIn, mineMadeUp } from '../testing/made-up.ts';

const CIRCUMSTANCES = ['map', 'opponent', 'seat'];
/** The first's lead, given what a bot loses in logits. */
const by = (handicapOf) => (first, second) =>
  handicapOf(second, 1, first) - handicapOf(first, 0, second);
const botIn = (report, name) => report.bots.find((bot) => bot.name === name);

test('a weakness on one kind of map is told to that bot, and not to those who profit by it', async () => {
  const report = await mineMadeUp(1500, 'size', (random) => {
    const size = random.between(1, 40);
    return {
      ...duel(
        random,
        'abcd',
        by((bot) => (bot === 'c' && size > 30 ? 2.5 : 0)),
      ),
      observe(log) {
        log.trait('size', size);
        log.trait('colour', random.fraction());
      },
    };
  });
  expect(findingsIn(report, ...CIRCUMSTANCES)).toEqual(['map c size']);
  expect(botIn(report, 'c').findings[0].text).toMatch(
    /^It scores \d+% where the size is over (29|30|31) \(\d+ games\), against \d+% otherwise\.$/,
  );
  const { slices } = botIn(report, 'c').breakdowns.find(({ title }) => title === 'By the size');
  expect(slices.map(({ standsOut }) => standsOut)).toEqual([false, false, false, true]);
});

test.each([
  ['map b map3', (scenario) => (bot) => (bot === 'b' && scenario === 'map3' ? 3 : 0)],
  ['seat b seat 1', () => (bot, seat) => (bot === 'b' && seat === 1 ? 1.5 : 0)],
  ['opponent b d', () => (bot, _, other) => (bot === 'b' && other === 'd' ? 2.5 : 0)],
])('it finds %s', async (expected, handicapOn) => {
  const report = await mineMadeUp(2500, expected, (random) => {
    const scenario = `map${random.below(6)}`;
    return { ...duel(random, 'abcdef', by(handicapOn(scenario))), scenario };
  });
  expect(findingsIn(report, ...CIRCUMSTANCES).filter((it) => it.split(' ')[1] === 'b')).toEqual([
    expected,
  ]);
});

test('a lone player is judged against how the others do on each level', async () => {
  const report = await mineMadeUp(1200, 'solo', (random, number) => {
    const [name, level] = ['abc'[number % 3], Math.floor(number / 3) % 4];
    const chance = name === 'a' && level === 1 ? 0.15 : [0.02, 0.85, 0.5, 0.5][level];
    return {
      players: [name],
      points: [Number(random.chance(chance))],
      scenario: `level${level}`,
      seed: String(Math.floor(number / 3)),
    };
  });
  expect(findingsIn(report, 'map').filter((it) => it.startsWith('map a'))).toEqual([
    'map a level1',
  ]);
  expect(botIn(report, 'b').findings.find(({ kind }) => kind === 'losses').text).toMatch(
    /^\d+% of its losses come in level0 \(\d+ of 100 lost\)/,
  );
  expect(report.field.maps[0].name).toBe('level0');
});

test('a behaviour that goes with losing is found, and one that only goes with a strong opponent is not', async () => {
  const report = await mineMadeUp(900, 'rush', (random) => {
    const rushes = random.chance(0.5);
    const match = duel(
      random,
      'abz',
      by((bot) => (bot === 'z' ? -2 : bot === 'a' && rushes ? 1.5 : 0)),
    );
    const seat = match.players.indexOf('a');
    return {
      ...match,
      observe(log) {
        if (seat < 0) return;
        log.atom(seat, 'rush', rushes);
        log.measure(seat, 'caution', random.fraction() + (match.players.includes('z') ? 5 : 0));
      },
    };
  });
  expect(findingsIn(report, 'behaviour')).toEqual(['behaviour a rush']);
  expect(botIn(report, 'a').findings.find(({ kind }) => kind === 'behaviour').text).toMatch(
    /tendency to rush is high\. Where that is about 100% it scores \d+%, against \d+% where it is about 0%/,
  );
});

test('a weak bot is told what the stronger ones do otherwise, but not what they merely differ in', async () => {
  const report = await mineMadeUp(900, 'advice', (random) => {
    const match = duel(
      random,
      'abw',
      by((bot) => (bot === 'w' ? 1.5 : 0)),
    );
    const observe = (log) => {
      for (const [seat, bot] of match.players.entries()) {
        log.atom(seat, 'defend', random.chance(bot === 'w' ? 0.1 : 0.6));
        log.atom(seat, 'wander', random.chance({ a: 0.1, w: 0.4, b: 0.9 }[bot]));
      }
    };
    return { ...match, turns: 10, observe };
  });
  expect(findingsIn(report, 'contrast')).toEqual(['contrast w defend']);
});

test('versions are compared in like games, so meeting other opponents is no change', async () => {
  const mine = (gain) =>
    mineMadeUp(
      1600,
      'versions',
      (random, number) => {
        const bot = number % 2 ? 'new' : 'old';
        const isHard = random.chance(bot === 'new' ? 0.8 : 0.2);
        const won = Number(random.chance((isHard ? 0.2 : 0.7) + (bot === 'new' ? gain : 0)));
        const observe = (log) => {
          log.measure(0, 'caution', random.fraction() + (isHard ? 3 : 0));
          log.measure(0, 'reach', random.fraction() + (bot === 'new' ? 5 * gain : 0));
        };
        return { players: [bot, isHard ? 'hard' : 'easy'], points: [won, 1 - won], observe };
      },
      { lineages: [['unplayed', 'old', 'new']] },
    );
  expect(findingsIn(await mine(0), 'version')).toEqual([]);
  const report = await mine(0.2);
  expect(findingsIn(report, 'version')).toEqual(['version new+old', 'version new+old reach']);
  const { score, features } = botIn(report, 'new').version;
  expect(score.after - score.before).toBeCloseTo(0.2, 1);
  expect(features[0].after - features[0].before).toBeCloseTo(1, 1);
});

test('turning points are where the signal fell, with what was done there', async () => {
  const report = await mineMadeUp(400, 'falls', (random) => {
    const [loser, turn] = [random.below(2), random.between(5, 10)];
    const lead = Array.from(
      { length: 41 },
      (_, at) => random.fraction() / 10 + (at >= turn ? 1 : 0),
    );
    return {
      players: ['a', 'b'],
      points: [loser, 1 - loser],
      signals: [0, 1].map((seat) => lead.map((it) => (seat === loser ? -1 : 1) * (it - 0.05))),
      scenario: `falls at ${turn}`,
      observe(log) {
        for (const seat of [0, 1])
          log.atom(seat, 'lunge', (seat === loser && log.turn + 1 === turn) || random.chance(0.05));
        // It is common early, as the turning points are, and has nothing to do with them.
        log.atom(0, 'settle in', random.chance(log.turn < 15 ? 0.9 : 0));
      },
    };
  });
  const { turningPoints, findings, course } = botIn(report, 'a');
  expect(turningPoints).toHaveLength(4);
  for (const { scenario, turn, did, opponents, curve } of turningPoints) {
    expect([scenario, did[0], opponents]).toEqual([`falls at ${turn}`, 'lunge', ['b']]);
    expect(curve.turns).toContain(turn);
  }
  expect(findings.filter(({ kind }) => kind === 'turning-point').map(({ text }) => text)).toEqual([
    expect.stringContaining('its own move was to lunge'),
    expect.stringMatching(
      /between turns [56] and (8|9|10), though those matches typically last 40 turns/,
    ),
  ]);
  expect([course.wins.at(-1), course.losses.at(-1)]).toEqual([1, 0]);
});

test('a trait is not blamed for what a few maps do for reasons of their own', async () => {
  let blamed = 0;
  for (let run = 0; run < 5; run++) {
    const maps = new Random('maps', run);
    const traits = Array.from({ length: 20 }, () => ({
      noise: maps.fraction(),
      handicap: 4 * maps.fraction(),
    }));
    const report = await mineMadeUp(2000, `maps ${run}`, (random) => {
      const map = random.below(20);
      const match = duel(
        random,
        'abc',
        by((bot) => (bot === 'a' ? traits[map].handicap - 2 : 0)),
      );
      return {
        ...match,
        scenario: `map${map}`,
        observe: (log) => log.trait('noise', traits[map].noise),
      };
    });
    blamed += findingsIn(report, 'map').filter((it) => it.endsWith('noise')).length;
    expect(findingsIn(report, 'map').length).toBeGreaterThan(0);
  }
  expect(blamed).toBe(0);
});
