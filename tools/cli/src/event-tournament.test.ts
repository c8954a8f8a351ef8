import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { RPS, workplace } from '../fixtures/command.mjs';

const { cwd, agon, json, write } = workplace();

write('cup/bots/rock.ts', "export default () => ({ act: () => 'rock' });");
const eventWith = (format) => `
name: Spring Cup
contests:
  planet-wars:
    options: { turns: 30 }
    house: [mcts, dual, rage]
    clock: { budget: 20 }
    finals: { format: single-elimination, games: 12 }
  hands:
    game: ${RPS}
    house: [rock=bots/rock.ts, random, random, random]
    clock: { limit: 4321 }
    finals: { format: ${format}, rounds: 3, games: 12 }
`;
write('cup/event.yaml', eventWith('swiss'));
write('cup/bad.yaml', eventWith('gauntlet'));

test('each contest is the tournament that the same flags give', () => {
  const [wars, hands] = json('tournament cup/event.yaml --seed 1 --store cup.db').contests;
  const byFlags = json(
    'tournament planet-wars mcts dual rage --set turns=30 --budget 20 --format single-elimination --games 12 --seed 1',
  );
  expect(wars).toMatchObject({ name: 'planet-wars', digest: byFlags.digest });
  expect(hands).toMatchObject({ name: 'hands', format: 'swiss', matches: 12, faults: [] });
  expect(json(`rate cup.db --contest ${hands.contest}`).matches).toBe(12);
});

test('a flag overrides the file, and one contest is reported as any tournament is', () => {
  const line = 'tournament cup/event.yaml --contest planet-wars --budget 5 --games 4';
  expect(json(line)).toMatchObject({
    matches: 4,
    budget: { steps: 5 },
    contests: [{ matches: 4 }],
  });
  expect(agon(line).stdout).toMatch(/Spring Cup: planet-wars[\s\S]*Bye: mcts\n\nFinal/);
});

test("a tie is as long as the file's finals say", () => {
  const finals = 'finals: { format: single-elimination, tieMatches: 6 }';
  write('tie.yaml', `contests: { planet-wars: { house: [rage, random], ${finals} } }`);
  const byFlags = json('tournament planet-wars rage random --format single-elimination --tie 6');
  expect(json('tournament tie.yaml').bracket.tieMatches).toBe(byFlags.bracket.tieMatches);
  expect(byFlags.bracket.tieMatches).toBe(6);
});

test.each([
  ['cup/bad.yaml --store bad.db', /bad.yaml.*9.*Only a Swiss/],
  ['cup/event.yaml --contest hand', /Unknown contest/],
  ['cup/event.yaml --out results.csv', /Add --contest/],
  ['cup/event.yaml random', /names its own bots/],
  ['planet-wars', /Name the bots/],
])('tournament %s is refused before anything is played', (line, message) => {
  const refused = { status: 2, stdout: '', stderr: expect.stringMatching(message) };
  expect(agon(`tournament ${line}`)).toMatchObject(refused);
  expect(existsSync(join(cwd, 'bad.db'))).toBe(false);
});
