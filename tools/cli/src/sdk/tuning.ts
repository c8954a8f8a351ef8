export * from '@agon/bots/tuning';
