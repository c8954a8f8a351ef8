export * from '@agon/engine/testing';
