import type { Encoding } from '@agon/engine';
import { PlanetWarsModel } from '../model.ts';
import type { PlanetWars } from '../types.ts';
import { AllOrdersModel } from './all-orders-model.ts';
import { FrameEncoder } from './frames.ts';
import { PairEncoder } from './pairs.ts';

export const encodings: readonly Encoding<PlanetWars>[] = [
  {
    name: 'pairs',
    summary: 'Any number of planets, and the 32 most promising orders between two of them',
    open: (briefing, seat) => new PairEncoder(new PlanetWarsModel(briefing, seat)),
  },
  {
    name: 'all-pairs',
    summary: 'The same with every order for half, all or enough ships',
    suitsImitation: true,
    open: (briefing, seat) => new PairEncoder(new AllOrdersModel(briefing, seat)),
  },
  {
    name: 'frames',
    summary: 'A stack of pictures of the map, for convolutions, and the same 32 orders',
    open: (briefing, seat) => new FrameEncoder(new PlanetWarsModel(briefing, seat)),
  },
];
