export * from '@agon/planet-wars';
