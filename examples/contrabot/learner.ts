// A bot that gets better from match to match, by Q-learning over the fate of its last box.
import type { Bot, BotContext } from 'agon';
import { CODES } from './rules.ts';
import type { Contrabot } from './types.ts';

// Tells Agon to play all of this bot's matches in order, in one process.
export const learns = true;

const TACTICS = [
  { newCode: false, contraband: true },
  { newCode: false, contraband: false },
  { newCode: true, contraband: false },
];

/** By the last box's fate, the value of each tactic. It lasts as long as the process. */
const values = new Map<string, number[]>();

function valuesAfter(fate: string): number[] {
  if (!values.has(fate))
    values.set(
      fate,
      TACTICS.map(() => 0),
    );
  return values.get(fate) as number[];
}

export default function createBot({ seat, random }: BotContext<Contrabot>): Bot<Contrabot> {
  let last: { row: number[]; tactic: number; score: number } | undefined;
  return {
    act({ fate, code, scores }) {
      const row = valuesAfter(fate);
      const best = Math.max(...row);
      if (last) {
        const target = scores[seat] - last.score + 0.9 * best;
        last.row[last.tactic] += 0.02 * (target - last.row[last.tactic]);
      }
      const tactic = random.chance(0.1)
        ? random.below(TACTICS.length)
        : row.indexOf(Math.max(...row));
      last = { row, tactic, score: scores[seat] };
      const { newCode, contraband } = TACTICS[tactic];
      return { code: newCode ? random.below(CODES) : code, contraband };
    },
  };
}
