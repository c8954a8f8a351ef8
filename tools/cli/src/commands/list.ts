import { generalBots } from '@agon/bots';
import { type BotDefinition, describeOptions, type Game, type OptionInfo } from '@agon/engine';
import { catalog, findGame } from '../catalog.ts';
import { printJson, printSections } from '../output/printable.ts';
import { bold, table } from '../output/table.ts';

function describe({ id, summary, options }: Game | BotDefinition) {
  return { id, summary, options: describeOptions(options) };
}

export function list(gameId: string | undefined, flags: { json?: boolean }): void {
  const only = gameId === undefined ? undefined : findGame(gameId);
  const games = catalog
    .filter(({ game }) => !only || game === only)
    .map(({ game, bots }) => ({ ...describe(game), bots: bots.map(describe) }));
  const bots = generalBots.map(describe);
  if (flags.json) {
    printJson({ games, bots });
    return;
  }
  printSections(
    section('Games, with their options for --set', games),
    section('Bots for any game, with their options for bot:key=value', bots),
    ...games.map((game) => section(`Bots for ${game.id}`, game.bots)),
  );
}

function section(title: string, entries: readonly ReturnType<typeof describe>[]): string {
  const rows = entries.flatMap(({ id, summary, options }) => [
    [`  ${id}`, summary],
    ...options.map((option) => [`    ${usage(option)}`, explain(option)]),
  ]);
  const columns = [0, 1].map((column) => ({
    title: '',
    left: true,
    cell: (row: string[]) => row[column],
  }));
  return `${bold(title)}\n${table(rows, columns)}`;
}

function usage({ name, type, default: value }: OptionInfo): string {
  return `${name}=${value ?? `<${type === 'string' ? 'text' : type}>`}`;
}

function explain({ description, choices }: OptionInfo): string {
  return choices ? `${description}: ${choices.join(' or ')}` : description;
}
