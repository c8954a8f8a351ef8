import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Sharer } from './share.ts';

const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, 'a', null, undefined),
    fc.array(tie('tree'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('x', 'y', '0', 'length'), tie('tree'), { noNullPrototype: true }),
  ),
}));

test('every value stays equal to what was given, which is not changed', () => {
  const property = fc.property(fc.array(tree), (values) => {
    const text = JSON.stringify(values);
    const sharer = new Sharer();
    const shared = values.map((value) => sharer.add(value));
    expect(shared).toStrictEqual(values);
    expect([JSON.stringify(shared), JSON.stringify(values)]).toEqual([text, text]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('what stays the same is kept and counted once', () => {
  const picture = (x) => ({ walls: Array.from({ length: 1000 }, (_, at) => [at, 0]), x });
  const sharer = new Sharer();
  const first = sharer.add(picture(0));
  const { size } = sharer;
  const second = sharer.add(picture(1));
  expect(second.walls).toBe(first.walls);
  expect(sharer.size - size).toBeLessThan(size / 100);
  expect(sharer.add(picture(1))).toBe(second);
});
