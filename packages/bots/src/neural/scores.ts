// From a network's scores for moves to a choice.
import type { Random } from '@agon/engine';

export function indexOfBest(scores: ArrayLike<number>, count: number): number {
  let best = 0;
  for (let index = 1; index < count; index++) if (scores[index] > scores[best]) best = index;
  return best;
}

/** The softmax. A higher temperature evens the chances out. */
export function chancesOf(scores: ArrayLike<number>, count: number, temperature = 1): number[] {
  const highest = scores[indexOfBest(scores, count)];
  const chances = new Array<number>(count);
  let total = 0;
  for (let index = 0; index < count; index++) {
    chances[index] =
      scores[index] === highest ? 1 : Math.exp((scores[index] - highest) / temperature);
    total += chances[index];
  }
  for (let index = 0; index < count; index++) chances[index] /= total;
  return chances;
}

/** At a temperature of 0, the best. */
export function drawIndex(
  scores: ArrayLike<number>,
  count: number,
  temperature: number,
  random: Random,
): number {
  if (temperature === 0) return indexOfBest(scores, count);
  const chances = chancesOf(scores, count, temperature);
  let index = 0;
  for (let ticket = random.fraction(); index < count - 1; index++) {
    ticket -= chances[index];
    if (ticket < 0) break;
  }
  return index;
}
