import { loadScenarios, playMatch } from '@agon/engine';
import { resistance } from '@agon/resistance';
import { expect, test } from '@jest/globals';
import { Positions } from '../neural/positions.ts';
import { demonstrate } from './demonstrations.ts';
import { designFor } from './design.ts';
import { exampleFieldsOf } from './examples.ts';
import { holdOut } from './imitation.ts';

const [, encoding] = resistance.encodings;
const [scenario] = loadScenarios(resistance, { talk: 0, leader: 0, spies: '0,1,2,3' });
const { design } = designFor(resistance, encoding, loadScenarios(resistance));

/** Every team is the last seats, who are loyal. Seat 1 cannot propose. */
const plain = {
  name: 'plain',
  create: ({ seat }) => ({
    act: ({ phase, teamSize }) =>
      ({ propose: seat === 1 ? [] : [9, 8, 7, 6, 5].slice(0, teamSize), vote: true })[phase] ??
      'support',
  }),
};

async function shown(seats, sampling) {
  const players = new Array(10).fill(plain);
  const replay = await playMatch({ game: resistance, players, scenario, seed: '1', paceMs: 0 });
  const recording = { design, game: resistance, encoding, replay, seats };
  const { examples, decisions } = demonstrate(recording, { seed: '1', ...sampling });
  const positions = new Positions(exampleFieldsOf(design), examples);
  return decisions.map((decision, index) => {
    const part = (name) => [...positions.view(index, name)];
    const chosen = part('chosen').indexOf(1);
    const teams = part('chosen').map((_, at) =>
      part('links')
        .slice(5 * at, 5 * at + 5)
        .join(),
    );
    return { ...decision, teams, chosen, result: part('result')[0], secrets: part('secrets') };
  });
}

test('an example has the move that was made, the result and the secrets', async () => {
  const [proposal, spysVote, loyalVote] = await shown([0, 9]);
  expect(proposal).toMatchObject({ turn: 1, seat: 0, secrets: [1, 1, 1, 1, 0, 0, 0, 0, 0, 0] });
  expect([proposal.teams.length, proposal.teams[proposal.chosen]]).toEqual([120, '7,8,9,-1,-1']);
  expect(spysVote).toMatchObject({ turn: 2, seat: 0, chosen: 1, result: 0 });
  expect(loyalVote).toMatchObject({ turn: 2, seat: 9, chosen: 1, result: 1 });
});

test('a penalty is no example, and a forced move need not be', async () => {
  const turnsOf = async (...plan) => (await shown(...plan)).map(({ turn }) => turn);
  expect(await turnsOf([1])).toEqual([2, 5, 6, 8]);
  expect(await turnsOf([9])).toEqual([2, 3, 5, 8, 9]);
  expect(await turnsOf([9], { skipsForced: true })).toEqual([2, 5, 8]);
});

test('a sample of the moves has the chosen one, in its order, and others by the seed', async () => {
  const [{ teams: all }] = await shown([0]);
  const [[one], [other]] = [
    await shown([0], { mostMoves: 8 }),
    await shown([0], { mostMoves: 8, seed: '2' }),
  ];
  expect([one.teams.length, one.teams[one.chosen]]).toEqual([8, '7,8,9,-1,-1']);
  expect(all.filter((team) => one.teams.includes(team))).toEqual(one.teams);
  expect(other.teams).not.toEqual(one.teams);
});

test('matches on one seed are held out together, whatever their order', () => {
  const matches = Array.from({ length: 80 }, (_, at) => ({ seed: `${at >> 1}`, decisions: 1 }));
  const seedsOf = (some) => new Set(some.map(({ seed }) => seed));
  const { taught, heldOut } = holdOut(matches);
  expect([seedsOf(taught).size, seedsOf(heldOut).size, heldOut.length]).toEqual([34, 6, 12]);
  expect(seedsOf(holdOut(matches.toReversed()).heldOut)).toEqual(seedsOf(heldOut));
});
