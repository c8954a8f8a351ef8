import { createGvgp } from '@agon/gvgp';

export * from '@agon/gvgp';

/** What is bundled into a bot: the game without the built-in games, whose names bots must not get. */
export default createGvgp([]);
