import { AsyncLocalStorage } from 'node:async_hooks';
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { type CgroupParents, findCgroupParents } from './cgroup.ts';

// Its input closes however this thread ends, even by `kill -9`. It then kills the process groups
// that it was told of and every process that carries our mark, and removes what we made.
const SCRIPT = `
trap '' HUP INT TERM
name=$1 scratch=$2; shift 2
groups=
while read -r verb group; do
  case $verb in
    watch) groups="$groups $group " ;;
    forget) groups="\${groups%% $group *}\${groups#* $group }" ;;
  esac
done
for group in $groups; do kill -9 "-$group"; done
for round in 1 2 3 4 5; do
  marked=$(grep -las "AGON_BOT=$name-" /proc/[0-9]*/environ | cut -d/ -f3)
  [ -n "$marked" ] && kill -9 $marked || break
done
chmod -R u+rwX "$scratch"; rm -rf "$scratch"
for parent; do
  for group in "$parent/$name"-*; do
    for round in 1 2 3 4 5; do [ -d "$group" ] && ! rmdir "$group" && sleep 0.2; done
  done
done`;

/** Within its `run`, lists the new folders, for a caller that will not wait until `cleanUp`. */
export const foldersMade = new AsyncLocalStorage<string[]>();

/** A small process that cleans up after one thread's bots. */
class Janitor {
  readonly cgroupParents: CgroupParents | undefined = findCgroupParents();
  private readonly name = `agon-${randomBytes(8).toString('hex')}`;
  private readonly scratch = resolve(tmpdir(), this.name);
  private readonly child: ChildProcessByStdio<Writable, null, null>;
  private named = 0;

  constructor() {
    const words = [this.name, this.scratch, ...Object.values(this.cgroupParents ?? {})];
    this.child = spawn('/bin/sh', ['-c', SCRIPT, 'agon-janitor', ...words], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    this.child.unref();
    (this.child.stdin as Socket).unref();
  }

  /** For a bot's process: the value of AGON_BOT in its environment, and the name of its cgroup. */
  newName(): string {
    return `${this.name}-${++this.named}`;
  }

  /** An empty folder that lasts until `cleanUp`. Others can reach it only by knowing its name. */
  newFolder(): string {
    mkdirSync(this.scratch, { recursive: true, mode: 0o711 });
    const folder = mkdtempSync(join(this.scratch, 'part-'));
    foldersMade.getStore()?.push(folder);
    return folder;
  }

  tell(verb: 'watch' | 'forget', group: number): void {
    this.child.stdin.write(`${verb} ${group}\n`);
  }

  async finish(): Promise<void> {
    this.child.ref();
    this.child.stdin.end();
    if (this.child.exitCode === null && this.child.signalCode === null)
      await once(this.child, 'exit');
  }
}

let current: Janitor | undefined;

export function janitor(): Janitor {
  current ??= new Janitor();
  return current;
}

/** Ends every bot of this thread and removes its built files. It also happens when the thread ends. */
export async function cleanUp(): Promise<void> {
  const last = current;
  current = undefined;
  await last?.finish();
}
