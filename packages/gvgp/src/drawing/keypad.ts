// Turns presses into actions: a tap makes one move, and a held key one in every tick.
import type { ActionName } from '../actions.ts';

/** Longer than a tap lasts. */
export const REPEAT_AFTER_MS = 200;

interface Press {
  readonly action: ActionName;
  readonly atMs: number;
}

export class Keypad {
  /** By key or pointer, the latest last. */
  private readonly held = new Map<string, Press>();
  private hasActed = false;

  constructor(private readonly act: (action: ActionName) => void) {}

  press(key: string, action: ActionName, nowMs: number): void {
    this.held.delete(key);
    this.held.set(key, { action, atMs: nowMs });
    this.send(action);
  }

  release(key: string): void {
    this.held.delete(key);
  }

  releaseAll(): void {
    this.held.clear();
  }

  startTick(nowMs: number): void {
    this.hasActed = false;
    this.repeat(nowMs);
  }

  /** Sends the latest held key again, if it has been held a while and this tick has no action yet. */
  repeat(nowMs: number): void {
    const latest = [...this.held.values()].at(-1);
    if (latest && !this.hasActed && nowMs - latest.atMs >= REPEAT_AFTER_MS)
      this.send(latest.action);
  }

  private send(action: ActionName): void {
    this.hasActed = true;
    this.act(action);
  }
}
