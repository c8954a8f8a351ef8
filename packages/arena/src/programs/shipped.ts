import { type Game, InputError } from '@agon/engine';

/** A model that comes with Agon, under a built-in name. It is built and run as an entrant's is. */
export interface ShippedBot {
  readonly id: string;
  /** Its file or folder for one game, if that has one. */
  readonly path?: string;
  /** The options that its name stands for. */
  readonly presets: Readonly<Record<string, string>>;
}

/** The path and the options that a spec with its name comes to. */
export function resolveShipped(
  { id, path, presets }: ShippedBot,
  given: Readonly<Record<string, string>>,
  game: Game,
): { source: string; options: Record<string, string> } {
  if (path !== undefined) return { source: path, options: { ...presets, ...given } };
  throw new InputError(
    `${id} has no model for ${game.id}. Make one with \`agon train\`, and name its .onnx file instead.`,
  );
}
