import { existsSync } from 'node:fs';
import { type BotDefinition, type Entrant, type Game, InputError, unknownName } from '@agon/engine';
import { builtInPlayer, nameBots, splitOptions } from './bot-spec.ts';
import type { Limits } from './host/limits.ts';
import { ProcessPlayer, type Program } from './host/process-player.ts';
import { prepareCommand, preparePath, type Workshop } from './programs/prepare.ts';

/** A bot whose spec has been checked and built. It is plain data, so it can be sent to another thread. */
export interface Entry {
  readonly name: string;
  readonly spec: string;
  /** Absent for a built-in bot. */
  readonly program?: Program;
}

/** Checks and builds the bots. The built-in ones come first, so that a typing error costs no build. */
export async function prepareEntries(
  specs: readonly string[],
  builtIns: readonly BotDefinition[],
  workshop: Workshop,
): Promise<Entry[]> {
  const { game } = workshop;
  const prefixes = ['cmd', ...Object.keys(game.legacyProtocols ?? {})];
  const recipes = nameBots(specs).map(({ name, spec }) => {
    const prefix = prefixes.find((known) => spec.startsWith(`${known}:`));
    if (prefix !== undefined) {
      const runnable = prepareCommand(
        spec.slice(prefix.length + 1),
        prefix === 'cmd' ? undefined : prefix,
        workshop,
      );
      return { name, spec, program: { ...runnable, options: {} } };
    }
    const [, before] = spec.match(/^(\w+):[^=]*$/) ?? [];
    if (
      before &&
      !builtIns.some(({ id }) => id === before) &&
      !existsSync(before) &&
      !existsSync(spec)
    ) {
      throw unknownName(`prefix for ${game.id}`, before, prefixes);
    }
    const { subject, options } = splitOptions(spec);
    const isPath =
      !builtIns.some(({ id }) => id === subject) && (/[./]/.test(subject) || existsSync(subject));
    if (isPath) return { name, spec, path: subject, options };
    builtInPlayer(name, spec, builtIns, game);
    return { name, spec };
  });

  if (process.platform === 'win32' && recipes.some((recipe) => recipe.program || recipe.path)) {
    throw new InputError('Bots in their own processes need Linux or macOS. On Windows, use WSL.');
  }
  const built = new Map<string, Omit<Program, 'options'>>();
  const entries: Entry[] = [];
  for (const { name, spec, program, path, options = {} } of recipes) {
    if (path !== undefined && !built.has(path)) built.set(path, await preparePath(path, workshop));
    const runnable = path === undefined ? undefined : built.get(path);
    entries.push({ name, spec, program: runnable ? { ...runnable, options } : program });
  }
  return entries;
}

export function playersOf(
  entries: readonly Entry[],
  builtIns: readonly BotDefinition[],
  game: Game,
  limits: Limits,
): Entrant[] {
  return entries.map(({ name, spec, program }) =>
    program
      ? new ProcessPlayer(name, program, game, limits)
      : builtInPlayer(name, spec, builtIns, game),
  );
}
