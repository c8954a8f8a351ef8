// A control group has the kernel enforce a sandboxed bot's totals, and count its CPU time exactly.
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  rmdirSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';

const ROOT = '/sys/fs/cgroup';

/** The groups in which ours are made. Under cgroup v2 they are one and the same. */
export interface CgroupParents {
  readonly memory: string;
  readonly pids: string;
  readonly cpu: string;
}

function isWritable(folder: string): boolean {
  try {
    accessSync(join(folder, 'cgroup.procs'), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** This process's own groups, so that whatever limits Agon also limits its bots. */
export function findCgroupParents(): CgroupParents | undefined {
  const chosen = process.env.AGON_CGROUP;
  if (chosen === 'off' || !existsSync('/proc/self/cgroup')) return undefined;
  const lines = readFileSync('/proc/self/cgroup', 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split(':'));
  const own = (controller: string) => {
    const path = lines.find(([, controllers]) => controllers.split(',').includes(controller))?.[2];
    return join(ROOT, controller, path ?? 'none');
  };
  const unified = chosen ?? own('');
  const delegated = join(unified, 'cgroup.subtree_control');
  if (
    existsSync(delegated) &&
    /memory.*pids/.test(readFileSync(delegated, 'utf8')) &&
    isWritable(unified)
  ) {
    return { memory: unified, pids: unified, cpu: unified };
  }
  const parents = { memory: own('memory'), pids: own('pids'), cpu: own('cpuacct') };
  return Object.values(parents).every(isWritable) ? parents : undefined;
}

export class Cgroup {
  /** A process joins by writing its id to `cgroup.procs` in each of these. */
  readonly folders: readonly string[];
  private readonly unified: boolean;
  private readonly memory: string;
  private readonly cpu: string;

  constructor(parents: CgroupParents, name: string, bytes: number, tasks: number) {
    const [memory, pids, cpu] = [parents.memory, parents.pids, parents.cpu].map((parent) =>
      join(parent, name),
    );
    this.folders = [...new Set([memory, pids, cpu])];
    this.unified = this.folders.length === 1;
    this.memory = memory;
    this.cpu = cpu;
    for (const folder of this.folders) mkdirSync(folder);
    writeFileSync(join(pids, 'pids.max'), String(tasks));
    writeFileSync(
      join(memory, this.unified ? 'memory.max' : 'memory.limit_in_bytes'),
      String(bytes),
    );
    // The file is there only on a kernel that accounts for swap.
    const swap = join(memory, this.unified ? 'memory.swap.max' : 'memory.memsw.limit_in_bytes');
    if (existsSync(swap)) writeFileSync(swap, String(this.unified ? 0 : bytes));
  }

  cpuMs(): number {
    if (this.unified) return numberIn(join(this.cpu, 'cpu.stat'), /^usage_usec (\d+)/m) / 1e3;
    return numberIn(join(this.cpu, 'cpuacct.usage'), /(\d+)/) / 1e6;
  }

  /** Whether the kernel has killed any member for passing the memory limit. */
  ranOutOfMemory(): boolean {
    const file = this.unified ? 'memory.events' : 'memory.oom_control';
    return numberIn(join(this.memory, file), /^oom_kill (\d+)/m) > 0;
  }

  /** Says whether the group is gone. It cannot go while its last members are still dying. */
  remove(): boolean {
    try {
      for (const folder of this.folders) if (existsSync(folder)) rmdirSync(folder);
      return true;
    } catch {
      return false;
    }
  }
}

function numberIn(file: string, pattern: RegExp): number {
  return Number(readFileSync(file, 'latin1').match(pattern)?.[1] ?? 0);
}
