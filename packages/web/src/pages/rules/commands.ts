import { shellWord } from '@agon/arena/shell-word';

export interface Start {
  readonly server: string;
  readonly contest: string;
  readonly game: string;
  /** Whether the game is the organiser's own, which the command knows only by its file. */
  readonly isPlugIn: boolean;
  readonly extension: 'py' | 'ts';
  readonly way: 'upload' | 'connect';
  /** Without it, a new team joins. */
  readonly token?: string;
}

export const gameFile = (game: string) => `./${game}.ts`;

const command = (...words: string[]) => `agon ${words.map(shellWord).join(' ')}`;

export const joinCommand = (server: string, token?: string) =>
  command('join', server, ...(token ? ['--token', token] : ['Your team', '--code', 'CODE']));

/** Each is one line for a shell. */
export function commandsFor({ server, contest, game, isPlugIn, extension, way, token }: Start) {
  const local = isPlugIn ? gameFile(game) : game;
  const bot = `bot.${extension}`;
  const connect = isPlugIn ? [local, bot, '--contest', contest] : [contest, bot];
  return {
    join: joinCommand(server, token),
    write: [command('new', local, bot), command('check', local, bot)],
    enter: way === 'upload' ? command('submit', contest, bot) : command('connect', ...connect),
  };
}
