export * from '@agon/planet-wars';
export { planetWars as default } from '@agon/planet-wars';
