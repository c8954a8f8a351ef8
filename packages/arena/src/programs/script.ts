// Builds a .ts or .js bot, and says how to run it on Node.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { foldersMade } from '../host/janitor.ts';
import { bundle } from './bundle.ts';
import { copyForSandbox } from './copy.ts';
import { BOT_ENV } from './environment.ts';
import { type Cell, IS_ROOT } from './sandbox.ts';
import type { Runnable, Workshop } from './workshop.ts';

/** Node's first threads after the main one: a scheduler, and those that compile and collect. */
const V8_THREADS = 2;

type Mount = readonly [outside: string, inside: string];

/** `file` is as the user knows it, and `source` what is built. `data` is its folder, if it has one. */
export async function prepareScript(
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
  const folder = sandbox && !data ? copyForSandbox(sources, []) : sources;
  return onNode(built, folder, workshop);
}

/** Runs a bundle. With a sandbox, `folder` is a copy. */
export function onNode(
  built: string,
  folder: string,
  workshop: Workshop,
  { words = [], mounts = [] }: { words?: readonly string[]; mounts?: readonly Mount[] } = {},
): Runnable {
  const { sdk, sandbox, debug, device, together = 1 } = workshop;
  const flags = ['--enable-source-maps', '--expose-gc', `--v8-pool-size=${V8_THREADS}`];
  const traits = { privateStreams: true, helperThreads: 1 + V8_THREADS, isShared: together > 1 };
  const { variable, folder: library } = sdk.library;
  if (!sandbox) {
    const breakpoint = debug && {
      AGON_BREAK_TURN: String(debug.turn),
      AGON_BREAK_PORT: String(debug.port),
    };
    const env = {
      [variable]: resolve(process.env[variable] || library),
      AGON_DEVICE: device ?? '',
    };
    return {
      command: [process.execPath, ...flags, built, ...words],
      folder,
      env: { ...BOT_ENV, ...env, ...breakpoint },
      ...traits,
    };
  }
  // The sandbox's user may be unable to reach what root installed for itself.
  const reachable = (path: string) => (IS_ROOT && !path.startsWith('/usr/') ? copyOf(path) : path);
  const readable: Mount[] = [
    [reachable(process.execPath), '/agon/node'],
    [dirname(built), '/agon/bot'],
    ...mounts,
  ];
  if (readFileSync(built).includes(variable)) readable.push([reachable(library), '/agon/library']);
  const command = ['/agon/node', ...flags, '/agon/bot/main.mjs', ...words];
  const env = { [variable]: '/agon/library' };
  return { ...inFolder(command, folder, workshop, { readable, env }), ...traits };
}

const copies = new Map<string, string>();

/** One for all bots, since it is large. */
function copyOf(path: string): string {
  if (!existsSync(copies.get(path) ?? '')) {
    const name = basename(path);
    const folder = foldersMade.exit(() => copyForSandbox(dirname(path), [name]));
    copies.set(path, join(folder, name));
  }
  return copies.get(path) as string;
}

export function inFolder(
  command: string[],
  folder: string,
  { sandbox }: Workshop,
  /** Given for our own runtime, which has streams of its own for the protocol. */
  own?: Pick<Cell, 'readable' | 'env'>,
): Runnable {
  const readable = [[folder, '/bot'] as const, ...(own?.readable ?? [])];
  const plain = { command, folder, env: { ...BOT_ENV, ...own?.env } };
  return (
    sandbox?.enclose({
      ...plain,
      ...sandbox.room,
      folder: '/bot',
      readable,
      speaksOnStdio: !own,
    }) ?? plain
  );
}
