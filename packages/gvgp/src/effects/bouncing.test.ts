import { expect, test } from '@jest/globals';
import { DOWN, LEFT, play, RIGHT, UP } from '../testing/play.ts';

/** The ball moves in the second tick. */
function bounce(effect: string, ball: string, level: string, wall = '') {
  const sprites = `b > Missile physicstype=CONT ${ball}; p > Immovable ${wall}`;
  const game = play({ sprites, rules: `b p > ${effect} scoreChange=1`, level }, '..');
  return { ...game.one('b'), score: game.score };
}
/** NIL is (-1, -1): up and to the left. */
const SLANT = 'orientation=NIL speed=4';

test.each([
  ['orientation=RIGHT speed=14', 'b.pA', { x: 10, speed: 0, direction: [0, 0] }],
  ['orientation=UP speed=14 gravity=2 mass=0', 'pA/./b', { y: 10, speed: 2, direction: [0, 0] }],
  [SLANT, 'A./pb', { x: 10, y: 10, speed: 4, direction: UP }],
  [SLANT, 'Ap/.b', { x: 10, y: 10, speed: 4, direction: LEFT }],
])('wallStop of %s in %s keeps the movement along the wall', (ball, level, expected) => {
  expect(bounce('wallStop', ball, level)).toMatchObject(expected);
});

test.each([
  ['orientation=RIGHT speed=4', 'bpA', { x: 0, direction: LEFT, score: 1 }],
  ['orientation=DOWN speed=4', 'bA/p', { y: 0, direction: UP, score: 1 }],
  [SLANT, 'ppA/.b', { x: 10, y: 10, direction: [-1, 1], score: 2 }],
  [SLANT, 'pA/pb', { direction: [1, -1], score: 2 }],
  [SLANT, 'pA/.b', { direction: [1, 1], score: 1 }],
  [SLANT, 'ppA/pb', { direction: [-1, 1], score: 1 }],
])('wallBounce of %s in %s gives %j', (ball, level, expected) => {
  expect(bounce('wallBounce', ball, level)).toMatchObject(expected);
});

test('wallBounce sends its partners back too', () => {
  const setup = { sprites: 'b > Passive', rules: 'b avatar > wallBounce', level: 'Ab' };
  expect(play(setup, 'R').at()).toBe('0,0');
});

test.each([
  ['ppA/.b', LEFT],
  ['pA/pb', RIGHT],
])('wallReverse in %s goes on sideways along %j', (level, direction) => {
  expect(bounce('wallReverse', SLANT, level)).toMatchObject({ x: 10, y: 10, speed: 4, direction });
});

const [SINE, COSINE] = [Math.sin(Math.PI / 9), Math.cos(Math.PI / 9)];

test.each([
  ['', 'DOWN', '.bA/p', 'wMult=3', UP],
  ['', 'UP', 'p.A/.b', 'wMult=3', DOWN],
  ['', 'DOWN', '..bA/p', 'wMult=3', [Math.sin((2 * Math.PI) / 9), -Math.cos((2 * Math.PI) / 9)]],
  ['maxBounceAngleDeg=30', 'DOWN', '..bA/p', 'wMult=3', [SINE, -COSINE]],
  ['maxBounceAngleDeg=30', 'LEFT', 'pbA/.', 'hMult=3', [COSINE, -SINE]],
  ['maxBounceAngleDeg=30', 'RIGHT', 'Ap/./b', 'hMult=3', [-COSINE, SINE]],
])(
  'bounceDirection %s going %s in %s turns more away from the middle',
  (flag, way, level, size, to) => {
    const { direction } = bounce(
      `bounceDirection ${flag}`,
      `orientation=${way} speed=4`,
      level,
      size,
    );
    expect(direction).toEqual(to.map((it) => expect.closeTo(it, 9)));
  },
);
