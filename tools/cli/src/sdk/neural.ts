export * from '@agon/bots/neural';
export * from '@agon/bots/runtime';
