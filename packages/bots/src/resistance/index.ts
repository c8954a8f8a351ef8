import { beginners } from './beginners.ts';

export const resistanceBots = [...beginners];
