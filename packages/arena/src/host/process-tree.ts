// What a process and all its descendants use, from Linux's /proc.
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync } from 'node:fs';

export const CAN_MEASURE = existsSync('/proc/self/schedstat');

/** The unit of the times in /proc/<pid>/stat, on every Linux. */
const TICK_MS = 10;
/** After more new processes than this on the machine, listing them all is quicker than trying each. */
const MAX_PIDS_TO_TRY = 200;

/** Fields of /proc/<pid>/stat, counted from the one after the command's name. */
enum Stat {
  Parent = 1,
  Session = 3,
  UserTime = 11,
  SystemTime = 12,
  ChildrenUserTime = 13,
  ChildrenSystemTime = 14,
}

/** A process may end at any moment, and its files with it. */
function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const readOnce = (path: string) => unlessGone(() => readFileSync(path, 'latin1')) ?? '';
const fieldsOf = (stat: string) => stat.slice(stat.lastIndexOf(')') + 2).split(' ', 15);
const scratch = Buffer.alloc(4096);

/** Kept open, which makes a reading several times cheaper, and never follows a reused id. */
class ProcFile {
  private descriptor: number | undefined;

  constructor(path: string) {
    this.descriptor = unlessGone(() => openSync(path, 'r'));
  }

  /** Empty once its process or thread is gone. */
  read(): string {
    const { descriptor } = this;
    if (descriptor === undefined) return '';
    const length = unlessGone(() => readSync(descriptor, scratch, 0, scratch.length, 0));
    if (!length) this.close();
    return scratch.toString('latin1', 0, length ?? 0);
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}

interface Thread {
  readonly schedstat: ProcFile;
  readonly excused: boolean;
  cpuMs: number;
  queuedMs: number;
}

interface Member {
  readonly stat: ProcFile;
  readonly threads: Map<string, Thread>;
  /** Its own threads', those that have ended included. */
  cpuMs: number;
}

export class ProcessTree {
  /** Time on a processor, and time spent ready to run but waiting for one. */
  cpuMs = 0;
  queuedMs = 0;
  /** The part of `cpuMs` that the excused threads used. */
  excusedMs = 0;
  private readonly members = new Map<number, Member>();
  private readonly loadAverage = new ProcFile('/proc/loadavg');
  private newestPid: number;
  private lookAgain = true;
  /** Of the members that have ended, as far as it was seen or their parents were told. */
  private endedMs = 0;

  /**
   * `root` leads its session. `mark` is in the environment of its descendants, which finds those
   * that leave both tree and session. The first `helperThreads` threads that are not a process's main one are excused.
   */
  constructor(
    private readonly root: number,
    private readonly mark: string,
    private helperThreads = 0,
  ) {
    this.newestPid = root;
    this.adopt(root);
  }

  get pids(): number[] {
    return [...this.members.keys()];
  }

  get tasks(): number {
    let count = 0;
    for (const { threads } of this.members.values()) count += threads.size;
    return count;
  }

  /**
   * Living threads are read to the nanosecond. One that came and went between two readings shows
   * only in the totals of its process or its parent, which count in ticks.
   */
  measure(): void {
    this.discover();
    let livingMs = 0;
    let reapedMs = 0;
    for (const [pid, member] of this.members) {
      const stat = member.stat.read();
      if (stat === '') {
        this.endedMs += member.cpuMs;
        this.drop(pid, member);
        continue;
      }
      const fields = fieldsOf(stat).map(Number);
      this.readThreads(member);
      member.cpuMs = Math.max(
        member.cpuMs,
        TICK_MS * (fields[Stat.UserTime] + fields[Stat.SystemTime]),
      );
      livingMs += member.cpuMs;
      reapedMs += TICK_MS * (fields[Stat.ChildrenUserTime] + fields[Stat.ChildrenSystemTime]);
    }
    this.endedMs = Math.max(this.endedMs, reapedMs);
    this.cpuMs = livingMs + this.endedMs;
  }

  /** Pages that members share count once, but that is slow to work out and so done only if it matters. */
  usesMoreThan(bytes: number): boolean {
    const exceeds = (file: string, field: RegExp) =>
      this.pids.reduce(
        (sum, pid) => sum + Number(readOnce(`/proc/${pid}/${file}`).match(field)?.[1] ?? 0),
        0,
      ) >
      bytes / 1024;
    return (
      exceeds('status', /^VmRSS:\s*(\d+)/m) &&
      (this.members.size === 1 || exceeds('smaps_rollup', /^Pss:\s*(\d+)/m))
    );
  }

  close(): void {
    for (const [pid, member] of this.members) this.drop(pid, member);
    this.loadAverage.close();
  }

  private readThreads(member: Member): void {
    for (const [id, thread] of member.threads) {
      const [running, queued] = thread.schedstat.read().split(' ');
      if (queued === undefined) {
        member.threads.delete(id);
        continue;
      }
      const cpuMs = Number(running) / 1e6;
      const queuedMs = Number(queued) / 1e6;
      member.cpuMs += cpuMs - thread.cpuMs;
      this.queuedMs += queuedMs - thread.queuedMs;
      if (thread.excused) this.excusedMs += cpuMs - thread.cpuMs;
      thread.cpuMs = cpuMs;
      thread.queuedMs = queuedMs;
    }
  }

  /** Looks for new members and threads, but only if any task has started on the machine. */
  private discover(): void {
    const newest = Number(this.loadAverage.read().split(' ')[4]);
    const previous = this.newestPid;
    if (newest === previous && !this.lookAgain) return;
    // An id is given out a moment before its task shows in /proc.
    this.lookAgain = newest !== previous;
    this.newestPid = newest;

    const few = newest >= previous && newest - previous <= MAX_PIDS_TO_TRY;
    const candidates = few
      ? Array.from({ length: newest - previous }, (_, index) => previous + 1 + index)
      : readdirSync('/proc').map(Number).filter(Boolean);
    for (const pid of candidates) if (!this.members.has(pid) && this.belongs(pid)) this.adopt(pid);

    for (const [pid, { threads }] of this.members) {
      for (const [index, id] of (unlessGone(() => readdirSync(`/proc/${pid}/task`)) ?? [])
        .sort((a, b) => Number(a) - Number(b))
        .entries()) {
        const task = `/proc/${pid}/task/${id}`;
        if (!threads.has(id)) {
          const excused = index > 0 && this.helperThreads-- > 0;
          threads.set(id, {
            schedstat: new ProcFile(`${task}/schedstat`),
            excused,
            cpuMs: 0,
            queuedMs: 0,
          });
        }
        for (const child of readOnce(`${task}/children`).split(' '))
          if (child) this.adopt(Number(child));
      }
    }
  }

  private belongs(pid: number): boolean {
    // /proc also answers to the id of a thread.
    const status = readOnce(`/proc/${pid}/status`);
    if (!status.includes(`\nTgid:\t${pid}\n`)) return false;
    const fields = fieldsOf(readOnce(`/proc/${pid}/stat`)).map(Number);
    if (fields[Stat.Session] === this.root || this.members.has(fields[Stat.Parent])) return true;
    return readOnce(`/proc/${pid}/environ`).includes(`${this.mark}\0`);
  }

  private adopt(pid: number): void {
    if (this.members.has(pid)) return;
    this.members.set(pid, {
      stat: new ProcFile(`/proc/${pid}/stat`),
      threads: new Map(),
      cpuMs: 0,
    });
  }

  private drop(pid: number, { stat, threads }: Member): void {
    stat.close();
    for (const thread of threads.values()) thread.schedstat.close();
    this.members.delete(pid);
  }
}
