const LASTING_TURNS = 3;
const LEAST_FALL = 0.1;

export interface Fall {
  readonly turn: number;
  readonly before: number;
  readonly after: number;
}

/** On this scale a fall from 40% to nothing is greater than one from 90% to 30%, which leaves a match open. */
const hopeOf = (chance: number) => Math.log(chance + 0.1);

/**
 * The turn with the greatest drop. A drop counts only as far as it lasts, and only from a level that
 * had lasted. Undefined if the match was never open. If a match `ranOut`, a drop at its very end is
 * only the forecast's error.
 */
export function findTurningPoint(curve: Float32Array, { ranOut = false } = {}): Fall | undefined {
  const hopes = curve.map(hopeOf);
  const meanHope = (from: number, to: number) => {
    const [first, end] = [Math.max(0, from), Math.min(hopes.length, to)];
    let sum = 0;
    for (let turn = first; turn < end; turn++) sum += hopes[turn];
    return sum / (end - first);
  };
  let best: Fall | undefined;
  let greatest = 0;
  for (let turn = 1; turn < curve.length - Number(ranOut); turn++) {
    const drop = hopes[turn - 1] - hopes[turn];
    if (drop <= greatest) continue;
    const level = Math.min(hopes[turn - 1], meanHope(turn - LASTING_TURNS, turn));
    const cost = Math.min(drop, level - meanHope(turn, turn + LASTING_TURNS + 1));
    const [before, after] = [
      curve[turn - 1],
      Math.min(...curve.subarray(turn, turn + LASTING_TURNS + 1)),
    ];
    if (cost > greatest && before - after >= LEAST_FALL)
      [best, greatest] = [{ turn, before, after }, cost];
  }
  return best;
}
