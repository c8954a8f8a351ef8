// Turns a file, a folder or a command into a program that is ready to run.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Game, InputError, unknownName } from '@agon/engine';
import { onFile } from '../files.ts';
import { foldersMade } from '../host/janitor.ts';
import type { Program } from '../host/process-player.ts';
import { type Adaptable, type AdapterSettings, splitClass } from './adapter.ts';
import { SCRIPT_EXTENSIONS } from './bot-files.ts';
import { bundle, type Sdk } from './bundle.ts';
import { copyForSandbox, listWithinLimits } from './copy.ts';
import { BOT_ENV } from './environment.ts';
import { readManifest } from './manifest.ts';
import { BUILD_LIMITS, runTool, toolError } from './run-tool.ts';
import { IS_ROOT } from './sandbox.ts';

export interface Workshop extends AdapterSettings {
  readonly game: Game;
  /** The path of a module whose default export is the game. */
  readonly gameModule: string;
  readonly sdk: Sdk;
  /** Whether a file of several adapted bots enters them all. Otherwise its spec must choose. */
  readonly takesSeveralPerSpec?: boolean;
  /** Rewrites a spec before it is read. The bot is still named by what was typed. */
  expandSpec?(spec: string): string;
  /** For a .ts or .js bot: the turn at which it waits for a debugger on this port. */
  readonly debug?: { readonly turn: number; readonly port: number };
}

/** Node's first threads after the main one: a scheduler, and those that compile and collect. */
const V8_THREADS = 2;

export type Runnable = Omit<Program, 'options'>;

/** A shell command that speaks Agon's protocol, or the given legacy one. */
export function prepareCommand(
  command: string,
  legacy: string | undefined,
  { sandbox }: Workshop,
): Runnable {
  if (command.trim() === '') throw new InputError(`Give a command after ${legacy ?? 'cmd'}:.`);
  if (sandbox) {
    const protocol = legacy === undefined ? '' : ` and "protocol: ${legacy}"`;
    throw new InputError(
      `A command alone cannot be sandboxed, since its files are not known. Put them in a folder whose agon.yaml has "run: ${command}"${protocol}.`,
    );
  }
  return { command: ['/bin/sh', '-c', command], env: BOT_ENV, legacy };
}

export async function preparePath(path: string, workshop: Workshop): Promise<Runnable | Adaptable> {
  if (onFile('read', path, () => statSync(path)).isDirectory())
    return prepareFolder(path, workshop);
  const file = realpathSync(path);
  if (SCRIPT_EXTENSIONS.includes(extname(path).toLowerCase())) {
    return prepareScript(path, file, undefined, workshop);
  }
  const folder = workshop.sandbox ? copyForSandbox(dirname(file), [basename(file)]) : dirname(file);
  return inFolder(pythonCommand(path, basename(file)), folder, workshop);
}

function pythonCommand(path: string, inFolder: string): string[] {
  if (extname(path).toLowerCase() === '.py') return ['python3', `./${inFolder}`];
  throw new InputError(
    `${path} is not a .ts, .js or .py file. To run any other program, write cmd:${path}.`,
  );
}

async function prepareFolder(path: string, workshop: Workshop): Promise<Runnable | Adaptable> {
  const { game, sandbox, adapters = {} } = workshop;
  const { main, run, build, protocol } = await readManifest(path);
  const protocols = ['agon', ...Object.keys({ ...game.legacyProtocols, ...adapters })];
  if (protocol !== undefined && !protocols.includes(protocol))
    throw unknownName('protocol', protocol, protocols);
  const legacy = protocol === 'agon' ? undefined : protocol;
  const prefix = Object.keys(adapters).find((known) => known === protocol);
  if (prefix !== undefined && main === undefined) {
    throw new InputError(`${join(path, 'agon.yaml')}: the protocol ${prefix} needs main, not run`);
  }
  const folder = sandbox ? copyForSandbox(path, undefined, sandbox.size) : realpathSync(path);

  if (build !== undefined) {
    const command = ['/bin/sh', '-c', build];
    const cell = { command, folder: '/bot', scratchMiB: 256, tasks: BUILD_LIMITS.tasks };
    const { failure, output } = await runTool(
      sandbox?.enclose({ ...cell, writable: [[folder, '/bot']] }) ?? { command, folder },
    );
    if (failure !== undefined) throw toolError(`${path} does not build. ${failure}.`, output);
    if (sandbox)
      onFile('read', `what ${path} has built`, () =>
        listWithinLimits(folder, sandbox.size, undefined, `${path}, once built,`),
      );
  }
  if (main === undefined)
    return { ...inFolder(['/bin/sh', '-c', run as string], folder, workshop), legacy };

  const { path: mainPath, className } = prefix ? splitClass(main) : { path: main };
  const file = resolve(folder, mainPath);
  if (!existsSync(file) || relative(realpathSync(folder), realpathSync(file)).startsWith('..')) {
    throw new InputError(
      `${join(path, 'agon.yaml')}: main names ${mainPath}, which is not a file in that folder`,
    );
  }
  if (prefix !== undefined) {
    const copy = sandbox && folder;
    return { prefix, label: join(path, mainPath), file: realpathSync(file), copy, className };
  }
  if (!legacy && SCRIPT_EXTENSIONS.includes(extname(main).toLowerCase()))
    return prepareScript(join(path, main), realpathSync(file), folder, workshop);
  return { ...inFolder(pythonCommand(main, relative(folder, file)), folder, workshop), legacy };
}

/** `file` is as the user knows it, and `source` what is built. `data` is its folder, if it has one. */
async function prepareScript(
  file: string,
  source: string,
  data: string | undefined,
  workshop: Workshop,
): Promise<Runnable> {
  const { gameModule, sdk, sandbox, debug } = workshop;
  const sources = data ?? dirname(source);
  // Where the file would be as it runs, had it not been bundled.
  const home = sandbox ? join('/bot', relative(realpathSync(sources), source)) : source;
  const places = {
    'import.meta.url': pathToFileURL(home).href,
    'import.meta.dirname': dirname(home),
    __dirname: dirname(home),
    __filename: home,
  };
  const define = Object.fromEntries(
    Object.entries(places).map(([name, place]) => [name, JSON.stringify(place)]),
  );
  const [runtime, game, bot] = [sdk.botRuntime, gameModule, source].map((path) =>
    JSON.stringify(path),
  );
  const entry = `import { serveBot } from ${runtime};\nimport game from ${game};\nimport * as bot from ${bot};\nawait serveBot(game, bot);\n`;
  const built = await bundle({
    file,
    copy: source,
    define,
    entry,
    sdk,
    sandbox,
    readable: [sources, gameModule],
    withSources: debug !== undefined,
  });
  const flags = ['--enable-source-maps', '--expose-gc', `--v8-pool-size=${V8_THREADS}`];
  const traits = { privateStreams: true, helperThreads: 1 + V8_THREADS };
  if (!sandbox) {
    const breakpoint = debug && {
      AGON_BREAK_TURN: String(debug.turn),
      AGON_BREAK_PORT: String(debug.port),
    };
    return {
      command: [process.execPath, ...flags, built],
      folder: sources,
      env: { ...BOT_ENV, ...breakpoint },
      ...traits,
    };
  }
  // The sandbox's user may be unable to reach a Node that root installed for itself.
  const node = IS_ROOT && !process.execPath.startsWith('/usr/') ? copyOfNode() : process.execPath;
  const mounts = [
    [node, '/agon/node'],
    [dirname(built), '/agon/bot'],
  ] as const;
  const folder = data ?? copyForSandbox(sources, []);
  return {
    ...inFolder(['/agon/node', ...flags, '/agon/bot/main.mjs'], folder, workshop, mounts),
    ...traits,
  };
}

let nodeCopy: string | undefined;

/** One for all bots, since it is large. */
function copyOfNode(): string {
  if (nodeCopy === undefined || !existsSync(nodeCopy)) {
    const name = basename(process.execPath);
    nodeCopy = join(
      foldersMade.exit(() => copyForSandbox(dirname(process.execPath), [name])),
      name,
    );
  }
  return nodeCopy;
}

function inFolder(
  command: string[],
  folder: string,
  { sandbox }: Workshop,
  /** Given for our own runtime, which has streams of its own for the protocol. */
  mounts?: readonly (readonly [string, string])[],
): Runnable {
  const readable = [[folder, '/bot'] as const, ...(mounts ?? [])];
  const plain = { command, folder, env: BOT_ENV };
  return (
    sandbox?.enclose({
      ...plain,
      ...sandbox.room,
      folder: '/bot',
      readable,
      speaksOnStdio: !mounts,
    }) ?? plain
  );
}
