import { formatPoints } from './figures.ts';

test.each([
  [1, '1 point'],
  [0.5, '0.5 points'],
  [1234.5, '1,234.5 points'],
  [2 / 3, '0.67 points'],
])('%d is written as %s', (points, text) => {
  expect(formatPoints(points)).toBe(text);
});
