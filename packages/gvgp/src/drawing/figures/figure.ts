// What figures are made of. Each is drawn in SVG's path syntax on a square of 24, facing right.
import type { ColourName } from '../palette.ts';

export const SIDE = 24;

/** The type's own colour, a darker or lighter tone of it, or a fixed one. */
export type Paint = 'own' | 'dark' | 'light' | 'ink' | ColourName;

export interface Part {
  readonly path: string;
  readonly paint: Paint;
  /** Of its stroke. Without one, it is filled. */
  readonly width?: number;
  readonly isOutlined?: boolean;
  /** Whether it shifts toward the sprite's heading, as eyes do. */
  readonly gazes?: boolean;
}

export interface Figure {
  /** What else a game might call it, besides its own name. */
  readonly words: readonly string[];
  /** For a type that names none. */
  readonly colour: ColourName;
  /** How it takes its place. Walls and ground fill their cells, and join their like. */
  readonly stance: 'upright' | 'mirrored' | 'turned' | 'wall' | 'ground';
  readonly parts: readonly Part[];
}

const standing =
  (stance: Figure['stance']) =>
  (colour: ColourName, words: string, ...parts: (Part | Part[])[]): Figure => ({
    words: words.match(/\w+/g) ?? [],
    colour,
    stance,
    parts: parts.flat(),
  });

export const upright = standing('upright');
export const mirrored = standing('mirrored');
export const turned = standing('turned');
export const wall = standing('wall');
export const ground = standing('ground');

export const isTile = ({ stance }: Figure) => stance === 'wall' || stance === 'ground';

export const body = (path: string, paint: Paint = 'own'): Part => ({
  path,
  paint,
  isOutlined: true,
});
export const patch = (path: string, paint: Paint = 'dark'): Part => ({ path, paint });
export const line = (path: string, paint: Paint = 'dark', width = 1.2): Part => ({
  path,
  paint,
  width,
});
export const rod = (path: string, width = 2, paint: Paint = 'own'): Part => ({
  ...body(path, paint),
  width,
});

export const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0z`;

export function box(x: number, y: number, width: number, height: number, radius = 1): string {
  const corner = (across: number, down: number) =>
    `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const [wide, high] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${wide}${corner(1, 1)}v${high}${corner(-1, 1)}h${-wide}${corner(-1, -1)}v${-high}${corner(1, -1)}z`;
}

export function star(points: number, outer: number, inner: number, x = 12, y = 12): string {
  const corners = Array.from({ length: 2 * points }, (_, at) => {
    const [radius, angle] = [at % 2 ? inner : outer, (at * Math.PI) / points];
    return `${x + radius * Math.sin(angle)} ${y - radius * Math.cos(angle)}`;
  });
  return `M${corners.join('L')}z`;
}

export const eye = (x: number, y: number, radius = 2.1): Part[] => [
  patch(oval(x, y, radius), 'white'),
  patch(oval(x + radius / 4, y, radius / 1.8), 'ink'),
];

export const eyes = (x: number, y: number, apart = 6, radius = 2.1): Part[] => [
  ...eye(x - apart / 2, y, radius),
  ...eye(x + apart / 2, y, radius),
];
