import { CREATURES } from './creatures.ts';
import { FIXTURES } from './fixtures.ts';
import { HEROES } from './heroes.ts';
import { TERRAIN } from './terrain.ts';
import { THINGS } from './things.ts';
import { VEHICLES } from './vehicles.ts';

export const FIGURES = { ...TERRAIN, ...FIXTURES, ...THINGS, ...CREATURES, ...VEHICLES, ...HEROES };
export type FigureName = keyof typeof FIGURES;

export const namesIn = <Name extends FigureName>(group: Partial<Record<Name, unknown>>) =>
  Object.keys(group) as Name[];
