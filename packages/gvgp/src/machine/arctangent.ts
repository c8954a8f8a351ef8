// `Math.atan2` may differ in its last bit between JavaScript engines, and an avatar thrusts along
// the angle. This is the method of Sun's fdlibm, which Java's StrictMath and V8 follow, with its
// constants and its order of operations, so every engine gets the bits that those do.

/** What `Math.PI` falls short of π by. */
const PI_REST = 1.2246467991473532e-16;
/** Where one side is more than this many powers of two longer, the other is ignored. */
const NEGLIGIBLE = 60;

/** A tangent under `below` is measured from a known angle, given as a pair of doubles. */
const RANGES = [
  {
    below: 11 / 16,
    angle: 0.4636476090008061,
    rest: 2.2698777452961687e-17,
    reduce: (x: number) => (2 * x - 1) / (2 + x),
  },
  {
    below: 19 / 16,
    angle: Math.PI / 4,
    rest: PI_REST / 4,
    reduce: (x: number) => (x - 1) / (x + 1),
  },
  {
    below: 39 / 16,
    angle: 0.982793723247329,
    rest: 1.3903311031230998e-17,
    reduce: (x: number) => (x - 1.5) / (1 + 1.5 * x),
  },
  { below: Infinity, angle: Math.PI / 2, rest: PI_REST / 2, reduce: (x: number) => -1 / x },
];
const SMALL = 7 / 16;

/** Of the polynomial for (x - atan x) / x, in two interleaved halves. */
const ODD_TERMS = [
  0.3333333333333293, 0.14285714272503466, 0.09090887133436507, 0.06661073137387531,
  0.049768779946159324, 0.016285820115365782,
];
const EVEN_TERMS = [
  -0.19999999999876483, -0.11111110405462356, -0.0769187620504483, -0.058335701337905735,
  -0.036531572744216916,
];

function sumOf(terms: readonly number[], power: number): number {
  let sum = 0;
  for (let at = terms.length - 1; at >= 0; at--) sum = terms[at] + power * sum;
  return sum;
}

/** x - atan x, for a small x. */
function excessOf(x: number): number {
  const square = x * x;
  const fourth = square * square;
  return x * (square * sumOf(ODD_TERMS, fourth) + fourth * sumOf(EVEN_TERMS, fourth));
}

function arctangent(tangent: number): number {
  if (tangent < SMALL) return tangent - excessOf(tangent);
  const { angle, rest, reduce } = RANGES.find(({ below }) => tangent < below) ?? RANGES[3];
  const x = reduce(tangent);
  return angle - (excessOf(x) - rest - x);
}

const bits = new DataView(new ArrayBuffer(8));

/** The exponent, and the first 20 bits of the fraction. */
function highWordOf(value: number): number {
  bits.setFloat64(0, Math.abs(value));
  return bits.getInt32(0);
}

/** As `Math.atan2`. */
export function angleOf(y: number, x: number): number {
  // These are NaN or multiples of π/4, on which engines agree.
  if (x === 0 || y === 0 || !Number.isFinite(x) || !Number.isFinite(y)) return Math.atan2(y, x);
  const steepness = (highWordOf(y) - highWordOf(x)) >> 20;
  if (steepness > NEGLIGIBLE) return (Math.sign(y) * Math.PI) / 2;
  const acute = arctangent(Math.abs(y / x));
  return Math.sign(y) * (x > 0 ? acute : Math.PI - (acute - PI_REST));
}
