import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { splitAtNames } from './mentions.ts';

test('the longest name wins, and a part of a word is no name', () => {
  const parts = splitAtNames('mcts:c=2 beats mcts on a-map, as a does.', ['a', 'mcts', 'mcts:c=2']);
  expect(parts).toEqual(['', 'mcts:c=2', ' beats ', 'mcts', ' on a-map, as ', 'a', ' does.']);
});

test('any name is found as it is written, and no text is lost', () => {
  const signs = fc.constantFrom(...'^$\\.*+?()[]{}|/-<a1é', '\ud800');
  const check = fc.property(fc.string({ unit: signs, minLength: 1 }), (name) => {
    expect(splitAtNames(`It beats ${name} too`, [name, ''])).toEqual(['It beats ', name, ' too']);
  });
  fc.assert(check, { seed: 1 });
});
