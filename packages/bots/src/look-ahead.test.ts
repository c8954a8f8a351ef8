import { loadScenarios, parseOptions, playMatch, Random } from '@agon/engine';
import { randomPlayer, ticTacToe } from '@agon/engine/testing';
import { createGvgp } from '@agon/gvgp';
import { library } from '@agon/gvgp/library';
import { planetWars } from '@agon/planet-wars';
import { describe, expect, test } from '@jest/globals';
import { generalBots } from './index.ts';

const gvgp = createGvgp(library);

describe.each(generalBots.filter((bot) => bot.searches).map((bot) => [bot.id, bot]))(
  '%s',
  (_, bot) => {
    const options = parseOptions(bot.options, {}, bot.id);
    const player = { name: bot.id, create: (context) => bot.create(context, options) };

    function afterMarks(marks, game = ticTacToe) {
      const referee = game.start({ scenario: loadScenarios(game)[0], seats: 2, seed: '1' });
      for (const mark of marks) referee.play([mark]);
      const briefing = referee.briefing(0);
      const made = player.create({ game, briefing, seat: 0, random: new Random('1'), note() {} });
      return (budget) => made.act(referee.view(0), budget);
    }

    test('takes a win in a game of turns', () => {
      expect(afterMarks([0, 3, 1, 4])({ steps: 500 })).toBe(2);
    });

    test.each([1, 2, 7, 100])('keeps within %i steps, and plays a legal move', (steps) => {
      let taken = 0;
      const searchModel = (...given) => {
        const model = ticTacToe.searchModel(...given);
        const step = (...moved) => ++taken && model.step(...moved);
        return Object.assign(Object.create(model), { step });
      };
      const move = afterMarks([0, 1], { ...ticTacToe, searchModel })({ steps });
      expect(move).toBeGreaterThan(1);
      expect(taken).toBeGreaterThan(0);
      expect(taken).toBeLessThanOrEqual(steps);
    });

    test.each([{ steps: 100 }, { ms: 0.01 }])(
      'has no fault in Planet Wars with %j',
      async (budget) => {
        const players = [player, randomPlayer('random')];
        const [scenario] = loadScenarios(planetWars, { turns: 30 });
        const { faults } = await playMatch({
          game: planetWars,
          scenario,
          players,
          seed: '1',
          budget,
        });
        expect(faults).toEqual([]);
      },
    );

    test.each(['planning', 'partial'])('wins a video game on the %s track', async (track) => {
      const [scenario] = loadScenarios(gvgp, { rules: 'truffles', level: '0', track });
      const { outcome } = await playMatch({ game: gvgp, scenario, players: [player], seed: '1' });
      expect(outcome.won).toEqual([true]);
    });
  },
);
