import { resolve } from 'node:path';
import { InputError, quote } from '@agon/engine';
import { runTool, toolError } from './run-tool.ts';
import type { Sandbox } from './sandbox.ts';

export interface Python {
  /** The program itself, and not a shim that would be slow to start. */
  readonly path: string;
  readonly version: readonly [major: number, minor: number];
}

/** The bots that need an adapter are old. */
const DEFAULTS = ['python2.7', 'python2', 'python3'];
const IDENTIFY = "import sys; print('%d.%d %s' % (sys.version_info[:2] + (sys.executable,)))";

/** The interpreter of that name or path, or else the first of the usual ones that works. */
export async function findPython(given: string | undefined, sandbox?: Sandbox): Promise<Python> {
  let account = '';
  for (const name of given === undefined ? DEFAULTS : [given]) {
    const command = [name.includes('/') ? resolve(name) : name, '-c', IDENTIFY];
    const { failure, output } = await runTool(
      sandbox?.enclose({ command, folder: '/tmp', scratchMiB: 1, tasks: 256 }) ?? { command },
    );
    const [, major, minor, path] = output.match(/^(\d+)\.(\d+) (\/.+)$/m) ?? [];
    if (failure === undefined && path) return checked({ path, version: [+major, +minor] });
    account = output || (failure ?? '');
  }
  const problem =
    given === undefined
      ? `None of ${DEFAULTS.join(', ')} works`
      : `${quote(given)} is not a Python that works`;
  const advice = sandbox
    ? ' in the sandbox. It must be under /usr, or among the paths of --runtimes.'
    : '. Give the name or path of one with --python.';
  throw toolError(problem + advice, account);
}

function checked(python: Python): Python {
  const [major, minor] = python.version;
  if (minor >= (major === 2 ? 7 : 6)) return python;
  throw new InputError(`${python.path} is Python ${major}.${minor}. Use 2.7, or 3.6 or later.`);
}
