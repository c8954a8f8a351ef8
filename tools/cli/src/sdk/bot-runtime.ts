export * from '@agon/arena/bot-runtime';
