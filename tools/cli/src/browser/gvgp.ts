// A replay or a scenario has its game's text, so the built-in games are not needed.
export { drawing } from '@agon/gvgp/drawing';
export { default as game } from '../sdk/gvgp.ts';
