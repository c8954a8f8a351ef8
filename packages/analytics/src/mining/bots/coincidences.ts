import { lowestBit, type MatchRecord } from '../reading/match-record.ts';

/** Over all turns, and at the turning points: how often an atom was open, and how often it was taken. */
interface Tally {
  open: number;
  taken: number;
  openThen: number;
  takenThen: number;
}

const LEAST_LIFT = 1.5;

/** Which atoms are taken at turning points more often than at their other chances. */
export class Coincidences {
  private readonly tallies = new Map<string, Tally>();

  get size(): number {
    return this.tallies.size;
  }

  /** `offered` and `taken` are as in a seat's record. */
  add(
    { atoms, features }: MatchRecord,
    offered: Int32Array,
    taken: Int32Array,
    turningPoint: number,
  ): void {
    const byBit = atoms.map((feature) => {
      const { name } = features[feature];
      const tally = this.tallies.get(name) ?? { open: 0, taken: 0, openThen: 0, takenThen: 0 };
      this.tallies.set(name, tally);
      return tally;
    });
    for (let turn = 0; turn < offered.length; turn++) {
      for (let rest = offered[turn]; rest !== 0; rest &= rest - 1) {
        const tally = byBit[lowestBit(rest)];
        const times = (taken[turn] >>> lowestBit(rest)) & 1;
        tally.open++;
        tally.taken += times;
        if (turn + 1 !== turningPoint) continue;
        tally.openThen++;
        tally.takenThen += times;
      }
    }
  }

  /** Those that pass the bar, in standard errors, and came at least so often. The clearest first. */
  striking(bar: number, least: number): { atom: string; count: number; expected: number }[] {
    return [...this.tallies]
      .map(([atom, { open, taken, openThen, takenThen: count }]) => {
        const expected = (openThen * taken) / open;
        // By the likelihood ratio, which unlike the normal curve holds for a rare atom.
        const deviance =
          surprise(count, expected) + surprise(openThen - count, openThen - expected);
        return { atom, count, expected, z: Math.sqrt(2 * deviance) };
      })
      .filter(
        ({ count, expected, z }) => z > bar && count >= least && count >= LEAST_LIFT * expected,
      )
      .sort((a, b) => b.z - a.z);
  }
}

const surprise = (count: number, expected: number) =>
  count > 0 ? count * Math.log(count / expected) : 0;
