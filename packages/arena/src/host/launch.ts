import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { Cgroup } from './cgroup.ts';
import { janitor } from './janitor.ts';
import { type Limits, MIB } from './limits.ts';
import { CAN_MEASURE, ProcessTree } from './process-tree.ts';

/** How to start a process. It is plain data, so it can be sent to another thread. */
export interface Launch {
  readonly command: readonly string[];
  readonly folder?: string;
  readonly env?: Readonly<Record<string, string>>;
  /** Whether `command` starts the sandbox. */
  readonly sandboxed?: boolean;
  /** Moves the protocol to descriptors 4 (in) and 5 (out), and sends stdout to the log. */
  readonly privateStreams?: boolean;
  /** How many threads, after the first, are the runtime's and not the bot's. */
  readonly helperThreads?: number;
}

/** The sandbox's own two processes are not the bot's. */
export const SANDBOX_OWN_TASKS = 2;

// If the machine runs out of memory, the kernel is to kill a bot rather than Agon.
const PREAMBLE = `
{ echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null
while [ "$1" != -- ]; do echo $$ >"$1/cgroup.procs" || exit 125; shift; done
shift
exec "$@"`;

/** A running process with all its descendants: what they use, and how to end them. */
export class Launched {
  readonly child: ChildProcessWithoutNullStreams;
  private readonly janitor = janitor();
  private readonly tree: ProcessTree | undefined;
  private readonly cgroup: Cgroup | undefined;
  private readonly maxTasks: number;
  private readonly closed: Promise<unknown>;
  private ending: Promise<void> | undefined;
  private lastCpuMs = 0;

  constructor(
    launch: Launch,
    private readonly limits: Limits,
  ) {
    const name = this.janitor.newName();
    const { cgroupParents } = this.janitor;
    this.maxTasks = limits.tasks + (launch.sandboxed ? SANDBOX_OWN_TASKS : 0);
    if (launch.sandboxed && cgroupParents) {
      this.cgroup = new Cgroup(cgroupParents, name, limits.memoryMiB * MIB, this.maxTasks);
    }
    const script = PREAMBLE + (launch.privateStreams ? ' 4<&0 5>&1 0</dev/null 1>&2' : '');
    const words = ['-c', script, 'agon', ...(this.cgroup?.folders ?? []), '--', ...launch.command];
    const env = {
      ...(launch.sandboxed ? { PATH: process.env.PATH } : process.env),
      ...launch.env,
      AGON_BOT: name,
    };
    this.child = spawn('/bin/sh', words, { cwd: launch.folder, env, detached: true });
    this.closed = new Promise((resolve) => this.child.on('close', resolve).on('error', resolve));
    const { pid } = this.child;
    if (pid === undefined) return;
    this.janitor.tell('watch', pid);
    if (CAN_MEASURE) this.tree = new ProcessTree(pid, `AGON_BOT=${name}`, launch.helperThreads);
  }

  /** Time that its threads were ready to run but had no processor, as of the last `cpuMs`. */
  get queuedMs(): number {
    return this.tree?.queuedMs ?? 0;
  }

  /** All that it has used so far. */
  cpuMs(): number {
    if (this.tree && !this.ending) {
      this.tree.measure();
      this.lastCpuMs = (this.cgroup?.cpuMs() ?? this.tree.cpuMs) - this.tree.excusedMs;
    }
    return this.lastCpuMs;
  }

  /** The limit that it had passed at the last `cpuMs`, if any. */
  excess(): 'memory' | 'processes' | undefined {
    if (this.ending) return undefined;
    if ((this.tree?.tasks ?? 0) > this.maxTasks) return 'processes';
    const tooLarge =
      this.cgroup?.ranOutOfMemory() ?? this.tree?.usesMoreThan(this.limits.memoryMiB * MIB);
    return tooLarge ? 'memory' : undefined;
  }

  /** Kills them all, and waits until the last of their output has been read. */
  end(): Promise<void> {
    this.ending ??= this.killAll();
    return this.ending;
  }

  private async killAll(): Promise<void> {
    const { child, tree, cgroup } = this;
    if (child.pid !== undefined) {
      tree?.measure();
      for (const pid of [-child.pid, ...(tree?.pids ?? [])]) {
        try {
          process.kill(pid, 'SIGKILL');
        } catch {
          // It has ended already.
        }
      }
      tree?.close();
      // A process that escaped may hold the pipes open. The janitor will find it.
      await Promise.race([this.closed, setTimeout(1000, undefined, { ref: false })]);
      for (const stream of child.stdio) stream?.destroy();
      this.janitor.tell('forget', child.pid);
    }
    for (let tries = 0; cgroup && !cgroup.remove() && tries < 50; tries++) await setTimeout(10);
  }
}
