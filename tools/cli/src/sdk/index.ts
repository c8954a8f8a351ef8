export * from '@agon/analytics';
export * from '@agon/arena/sdk';
export * from '@agon/bots';
export * from '@agon/engine';
export type { Gvgp } from '@agon/gvgp';
export { type PlanetWars, planetWars } from '@agon/planet-wars';
export { type Resistance, resistance } from '@agon/resistance';
export * as z from 'zod';
export { builtInPlayers, gvgp } from '../catalog.ts';
