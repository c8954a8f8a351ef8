// Only avatars have these, so that a player is found at a glance. They differ in their headgear.
import { body, box, oval, type Part, patch, rod, upright } from './figure.ts';

const FACE = [
  patch(box(6.5, 9.5, 11, 7, 3.5), 'white'),
  patch(oval(9.8, 13, 1.2, 1.8) + oval(14.2, 13, 1.2, 1.8), 'ink'),
].map((part): Part => ({ ...part, gazes: true }));

const wearing = (...headgear: Part[]) =>
  upright('blue', '', headgear, body(oval(12, 13.3, 8.7, 8.2)), FACE);

export const HEROES = {
  hero: wearing(),
  heroWithHorns: wearing(body('M4.5 10L3.5 1.5 10 6zM19.5 10l1-8.5L14 6z', 'white')),
  heroWithAerial: wearing(rod('M12 6V3', 1.4, 'white'), body(oval(12, 2.7, 2.2), 'white')),
  heroWithEars: wearing(body(oval(5.3, 5.5, 3.6) + oval(18.7, 5.5, 3.6), 'light')),
  heroWithCrest: wearing(body('M6 8L5.5 1.5l4 2.5L12 .7 14.5 4l4-2.5L18 8z', 'gold')),
};
