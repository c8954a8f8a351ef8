import type { Generation } from '@agon/bots/training';
import { countOf } from '@agon/engine';
import { note } from '../output/printable.ts';
import { progressBar } from '../output/progress-bar.ts';

const percent = (share: number) => `${Math.round(100 * share)}%`;

export function clockOf(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

function describe({ generation, games, policyLoss, valueLoss }: Generation): string {
  const losses =
    policyLoss === undefined
      ? ''
      : `, policy loss ${policyLoss.toFixed(3)}, value loss ${valueLoss?.toFixed(4)}`;
  return `generation ${generation}, ${countOf(games, 'game')}${losses}`;
}

export type Display = ReturnType<typeof openDisplay>;

/** A bar for a terminal, and a line for each verdict wherever stderr goes. */
export function openDisplay(markName: string) {
  const bar = progressBar('{bar} {percentage}% {state}');
  bar.start(1, 0, { state: 'generation 1' });
  return {
    show(point: Generation, progress: number): void {
      const { verdict, seconds } = point;
      if (verdict) {
        const outcome = `${percent(verdict.mark)} ${markName}: ${verdict.isBetter ? 'kept' : 'passed over'}`;
        note(`${clockOf(seconds).padStart(6)}  ${describe(point)}. ${outcome}`);
      }
      bar.update(Math.min(1, progress), { state: describe(point) });
    },
    close: () => bar.stop(),
  };
}
