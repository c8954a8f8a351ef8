import { Random } from '@agon/engine';
import { angleOf } from './arctangent.ts';

const EDGES = [
  0,
  5e-324,
  2 ** -61,
  2 ** -60,
  7 / 16,
  11 / 16,
  1,
  19 / 16,
  39 / 16,
  2 ** 60,
  2 ** 61,
];
const SPECIAL = [...EDGES, 1e308, Infinity, Number.NaN].flatMap((it) => [it, -it]);

test("has the bits of V8's on x64, and is within a last bit or so of any other's", () => {
  const random = new Random('angles');
  const draw = () => (random.bits() / 2 ** 31 - 1) * 1.1 ** (random.bits() % 40);
  const pairs = [
    ...SPECIAL.flatMap((y) => SPECIAL.map((x) => [y, x])),
    ...Array.from({ length: 50_000 }, () => [draw(), draw()]),
  ];
  // Elsewhere, a compiler may fuse the multiplications and additions in V8's.
  const isExact = process.arch === 'x64' && Number.parseInt(process.versions.node, 10) <= 22;
  const agrees = (ours: number, theirs: number) =>
    Object.is(ours, theirs) || (!isExact && Math.abs(ours - theirs) < 1e-15);
  expect(pairs.filter(([y, x]) => !agrees(angleOf(y, x), Math.atan2(y, x)))).toEqual([]);
});
