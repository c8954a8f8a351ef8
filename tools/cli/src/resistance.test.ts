import { spawnSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { MAIN, testWith, workplace } from '../fixtures/command.mjs';

const { agon, json, read, write, cwd } = workplace();
const BEGINNERS = 'paranoid hippie random-bot neighbor deceiver rule-follower jammer';

test('a tournament is the same on two jobs and with replays, and its file gives its ratings', () => {
  const line = `tournament resistance ${BEGINNERS} --games 700 --seed 1`;
  const one = json(`${line} --jobs 1 --out results.csv`);
  expect(json(`${line} --jobs 2`).digest).toBe(one.digest);
  expect(json(`${line} --replays kept`).digest).toBe(one.digest);
  expect(json('rate results.csv').standings).toEqual(one.standings);
  expect(one.table.roles.map(({ role, bots }) => [role, bots[0].wins.chances])).toEqual([
    ['resistance', 300],
    ['spy', 200],
  ]);
  const row = read('results.csv').toString().trim().split('\n').at(-1).split(',');
  const players = [0, 3, 6, 9, 12].map((column) => row[column]);
  const again = json(`match resistance ${players.join(' ')} --seed ${row[17]}`);
  expect(again.players.flatMap(({ name, role, rank }) => [name, role, `${rank}`])).toEqual(
    row.slice(0, 15),
  );
  expect(agon('replay kept/700.agon --verify').status).toBe(0);
});

test('a knock-out at seven seats prints its stages and the tables by role', () => {
  const { stdout } = agon(
    `tournament resistance ${BEGINNERS} bounder --seats 7 --format knockout --games 280 --jobs 2`,
  );
  expect(stdout).toMatch(
    /Knock-out of 2 stages.*is out.*final.*wins.*OpenSkill.*As resistance.*As spy.*selection/s,
  );
});

test.each([
  ['match resistance hippie hippie', 'seats 5 to 10 bots, not 2'],
  ['match resistance a=human b=human', 'Only one person'],
  ['match planet-wars human rage', 'cannot be played at the terminal'],
  ['tournament resistance human hippie', 'only in `agon match`'],
  ['tournament resistance hippie jammer --seats 4', 'seats 5 to 10 bots, not 4'],
  ['tournament resistance hippie jammer --set spies=9', 'A table of 5 has 2 spies'],
  ['tournament planet-wars dual rage --format knockout', 'more than two sides'],
])('%s is refused', (line, message) => {
  expect(agon(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

describe('a person', () => {
  const play = (input, ...words) =>
    spawnSync(process.execPath, [MAIN, 'match', 'resistance', ...words], {
      cwd,
      input,
      encoding: 'utf8',
    });

  test('plays a whole game with chat, against guests, and the replay tells it again', () => {
    // Whatever is asked, one of these answers it within a round of them.
    const input = `good evening\nme analyst\nhothead, who do you suspect?\n${'\ny\np\n0 1\n0 1 2\n'.repeat(400)}`;
    const settings = [
      '--set',
      'leader=0',
      '--set',
      'spies=3,4',
      '--seed',
      '1',
      '--replay',
      'own.agon',
    ];
    const { stdout, status } = play(input, 'Ann=human', ...settings);
    expect(status).toBe(0);
    expect(stdout).toContain('You are Ann, of the resistance.');
    expect(stdout).toMatch(
      /Ann proposes Ann and analyst.*Ann: hothead, who do you suspect\?.*hothead: .*this table/s,
    );
    expect(stdout.split('The spies were diplomat and joker.')[0]).not.toContain('(spy)');
    expect(json('replay own.agon').players[0].fault).toBeNull();
    expect(agon('replay own.agon').stdout).toMatch(
      /3 {2}diplomat \(spy\).*Mission 1 takes 2.*Ann: good evening/s,
    );
  });

  test('who leaves gets the default moves', () => {
    const { players } = JSON.parse(
      play('', 'human', 'hippie', '--set', 'players=6', '--json').stdout,
    );
    expect(players).toHaveLength(6);
    expect(players[0].fault).toMatchObject({ kind: 'crash', detail: 'The input has ended' });
  });

  test('sees no escape sequence from a name or from talk', () => {
    const nasty = '\\u001b[2J\\u009b31m\\u202e\\r\\u0007';
    write(
      'rude\u001b[31m.js',
      `export default ({ game, briefing, random }) => ({
        act: (view) => ({ move: game.randomAction(briefing, view, random), say: ['${nasty}'] }),
      });`,
    );
    const { stdout } = play('\u001b[1mhi\n', 'human', 'rude\u001b[31m.js', '--replay', 'rude.agon');
    for (const text of [
      stdout,
      ...['', '--turn 3', '--play 1000'].map((it) => agon(`replay rude.agon ${it}`).stdout),
    ]) {
      expect(text).toContain('\\u001b[2J');
      expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    }
  });
});

test('a mission of innocents takes as long as one on which a spy might think', () => {
  write(
    'timer.js',
    `export default ({ note }) => {
      let last = 0;
      return {
        act({ phase, teamSize, mission }) {
          if (mission === 2 && last > 0) note(performance.now() - last);
          last = phase === 'mission' && mission === 1 ? performance.now() : 0;
          return { propose: [0, 1, 2].slice(0, teamSize), talk: null, vote: true, mission: 'support' }[phase];
        },
      };
    };`,
  );
  const waitWith = (flags) => {
    json(
      `match resistance timer.js timer.js hippie hippie hippie --set leader=0 --set spies=3,4 --replay timed.agon ${flags}`,
    );
    return json('replay timed.agon --turn 5').decisions[0].notes[0];
  };
  expect(waitWith('')).toBeGreaterThan(150);
  expect(waitWith('--pace 300')).toBeGreaterThan(200);
});

describe.each([
  ['ts', test],
  ['py', testWith('Python 3', 'python3 --version')],
])('the %s starter', (extension, testIt) => {
  testIt('passes its check, runs the commands that it suggests, and beats a coin', () => {
    const { next } = json(`new resistance bot.${extension}`);
    expect(json(`check resistance bot.${extension} --set players=7`).passed).toBe(true);
    expect(agon(next[1].replace('agon ', '')).status).toBe(0);
    const { standings } = json(
      `tournament resistance bot.${extension} random hippie bounder jammer --games 150 --seed 1 --pace 0`,
    );
    const pointsOf = (name) => standings.find((it) => it.name === name).points;
    expect(pointsOf(`bot.${extension}`)).toBeGreaterThan(pointsOf('random'));
  });
});
