/** An action's number, as the forward model takes it. */
export enum Act {
  Nil,
  Up,
  Left,
  Down,
  Right,
  Use,
  Escape,
}

/** Actions by their numbers. */
export const ACTIONS = ['NIL', 'UP', 'LEFT', 'DOWN', 'RIGHT', 'USE', 'ESCAPE'] as const;
export type ActionName = (typeof ACTIONS)[number];

/** The direction of each action. Those from `Act.Up` to `Act.Right` are "the four". */
export const STEP_X: readonly number[] = [0, 0, -1, 0, 1, 0, 0];
export const STEP_Y: readonly number[] = [0, -1, 0, 1, 0, 0, 0];
