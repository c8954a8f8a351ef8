import type { Encoding } from '@agon/engine';
import type { Gvgp } from '../types.ts';
import { PlaneEncoder } from './planes.ts';
import { WayEncoder } from './ways.ts';

export const encodings: readonly Encoding<Gvgp>[] = [
  {
    name: 'ways',
    summary: 'For each action, what lies the way that it goes, on levels of any size',
    open: (briefing, seat) => new WayEncoder(briefing, seat),
  },
  {
    name: 'planes',
    summary: 'A picture of the 9 by 9 cells around the avatar, for convolutions',
    open: (briefing, seat) => new PlaneEncoder(briefing, seat),
  },
];
