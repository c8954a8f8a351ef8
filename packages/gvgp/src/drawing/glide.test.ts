import { glide } from './glide.ts';
import { UNKNOWN } from './picture.ts';

const at = (id: number, x: number) => ({ id, x, y: 0, heading: UNKNOWN });
const halfway = (before: ReturnType<typeof at>[], now: typeof before) =>
  glide(before, now, 15, 0.5).map(({ x }) => x);

test('a step glides, and a jump or a new sprite does not', () => {
  expect(halfway([at(1, 0), at(2, 10)], [at(2, 0), at(1, 50), at(3, 20)])).toEqual([5, 50, 20]);
});

test('with no ids, those in the same place stay, and the others come from the nearest', () => {
  const places = (...all: number[]) => all.map((x) => at(UNKNOWN, x));
  expect(halfway(places(0, 10, 20, 90), places(4, 10, 24, 30, 60))).toEqual([2, 10, 22, 30, 60]);
});

test('a sprite with no heading faces the way that it came', () => {
  const now = [at(1, 0), { ...at(2, 0), heading: 90 }];
  expect(glide([at(1, 10), at(2, 10)], now, 15, 1).map((it) => it.heading)).toEqual([180, 90]);
});
