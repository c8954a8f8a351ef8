import { loadScenarios, Random, type Referee } from '@agon/engine';
import { ACTIONS } from '../actions.ts';
import { createGvgp } from '../game.ts';
import { library } from '../library/index.ts';
import { Head, ints } from '../machine/memory.ts';
import type { GvgpReferee } from '../referee.ts';
import { startMatch } from '../testing/match.ts';
import { Observed } from '../testing/observe.ts';
import { randomGame } from '../testing/random-game.ts';
import { type Gvgp, TRACKS } from '../types.ts';
import { GLOSSARY } from './glossary.ts';

function wordsOf(referee: Referee<Gvgp>): string {
  (referee as GvgpReferee).state.enter();
  return ints.subarray(Head.Used, ints[Head.Used]).join();
}

/** Plays a match at random beside an unobserved twin, with which it has to share the workspace. */
function check(start: () => Referee<Gvgp>, seed: number, turns: number): Observed {
  const random = new Random('analysis', seed);
  const [seen, twin] = [new Observed(start()), start()];
  const { state } = twin as GvgpReferee;
  state.enter();
  const population = ints[Head.Population];
  for (let turn = 0; turn < turns && twin.toAct().length > 0; turn++) {
    const actions = twin.toAct().map((seat) => ACTIONS[random.pick(state.actions(seat))]);
    seen.play(actions);
    twin.play(actions);
    // Games that breed sprites without bound are slow.
    if (ints[Head.Population] > population + 50) break;
  }
  expect(wordsOf(seen.referee)).toBe(wordsOf(twin));
  expect(seen.referee.outcome()).toEqual(twin.outcome());
  expect(JSON.stringify(seen.referee.view(0))).toBe(JSON.stringify(twin.view(0)));

  const atoms = seen.entries.filter(({ call }) => call === 'atom');
  const keys = atoms.map(({ turn, given: [seat, name] }) => `${turn} ${seat} ${name}`);
  expect(new Set(keys).size).toBe(keys.length);
  expect(new Set(seen.signals.flat().map(({ length }) => length))).toEqual(new Set([12]));
  const numbers = [...seen.signals.flat(2), ...seen.entries.flatMap(({ given }) => given)];
  expect(numbers.filter((it) => typeof it === 'number' && !Number.isFinite(it))).toEqual([]);
  const quirks = seen.calls('quirk').map(([, , value]) => value as number);
  expect(quirks.filter((value) => value !== (value & 15))).toEqual([]);
  return seen;
}

test('the library is observed soundly on every track, and just the fixed names have a meaning', () => {
  const game = createGvgp(library);
  const names = new Set<unknown>(['number of characters per message']);
  for (const track of TRACKS) {
    for (const [seed, scenario] of loadScenarios(game, { track, level: '1' }).entries()) {
      if (scenario.stage?.training) continue;
      const seats = game.seats(scenario.options).min;
      const seen = check(() => game.start({ scenario, seats, seed: `${seed}` }), seed, 120);
      for (const [name] of seen.calls('trait')) names.add(name);
      for (const [, name] of (['atom', 'measure', 'share'] as const).flatMap((it) =>
        seen.calls(it),
      )) {
        if (!`${name}`.endsWith(` in ${scenario.stage?.event}`)) names.add(name);
      }
    }
  }
  expect(names).toEqual(new Set(Object.keys(GLOSSARY)));
});

test.each([false, true])('so are random games, extreme: %s', (isExtreme) => {
  for (let seed = 0; seed < 60; seed++) {
    const { game, level } = randomGame(seed, { isExtreme });
    // With every avatar dead, one turn would otherwise play 2,000 ticks.
    const texts = { game: `${game}    Timeout limit=25\n`, level };
    check(() => startMatch(texts).referee, seed, 30);
  }
});
