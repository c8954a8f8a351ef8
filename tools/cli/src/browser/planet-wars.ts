export { planetWars as game } from '@agon/planet-wars';
export { drawing } from '@agon/planet-wars/drawing';
