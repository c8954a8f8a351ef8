// What a game's drawing is made with. Only browsers load this.
export { type Brush, Canvas, type CanvasProps, pointOf } from './canvas.tsx';
export { type Colours, coloursOf, seatColour } from './colours.ts';
export type { BoardProps, Control, Drawing, Sight } from './contract.ts';
export { useKeys } from './use-keys.ts';
export { useRepaint } from './use-repaint.ts';
