// Where a bot's losses slip away, and what it was doing then.
import { quantile } from 'simple-statistics';
import type { BotReport, Finding, TurningPoint } from '../../report/types.ts';
import { ENOUGH_GAMES, formatShare } from '../../report/wording.ts';
import { atStep, STEPS } from '../game/suspense.ts';
import { atomsIn, lowestBit, type MatchRecord } from '../reading/match-record.ts';

const LASTING_TURNS = 3;
const LEAST_FALL = 0.1;
const MOST_KEPT = 4;
const MOST_TURNS_KEPT = 1000;
const CURVE_POINTS = 150;

export interface Fall {
  readonly turn: number;
  readonly before: number;
  readonly after: number;
}

/** On this scale a fall from 40% to nothing is greater than one from 90% to 30%, which leaves a match open. */
const hopeOf = (chance: number) => Math.log(chance + 0.1);

/**
 * The turn with the greatest drop. A drop counts only as far as it lasts, and only from a level that
 * had lasted. Undefined if the match was never open.
 */
export function findTurningPoint(curve: Float32Array): Fall | undefined {
  const hopes = curve.map(hopeOf);
  const meanHope = (from: number, to: number) => {
    const [first, end] = [Math.max(0, from), Math.min(hopes.length, to)];
    let sum = 0;
    for (let turn = first; turn < end; turn++) sum += hopes[turn];
    return sum / (end - first);
  };
  let best: Fall | undefined;
  let greatest = 0;
  for (let turn = 1; turn < curve.length; turn++) {
    const drop = hopes[turn - 1] - hopes[turn];
    if (drop <= greatest) continue;
    const level = Math.min(hopes[turn - 1], meanHope(turn - LASTING_TURNS, turn));
    const cost = Math.min(drop, level - meanHope(turn, turn + LASTING_TURNS + 1));
    const [before, after] = [curve[turn - 1], Math.min(...curve.subarray(turn, turn + LASTING_TURNS + 1))];
    if (cost > greatest && before - after >= LEAST_FALL) [best, greatest] = [{ turn, before, after }, cost];
  }
  return best;
}

/** How often an atom came at turning points, and how often it would have at turns drawn from the same matches. */
interface Coincidence {
  count: number;
  expected: number;
  variance: number;
}

/** One bot's win probabilities and turning points. */
export class Falls {
  leadChanges = 0;
  matches = 0;
  readonly sharpest: TurningPoint[] = [];
  private falls = 0;
  private readonly turns: number[] = [];
  private readonly lengths: number[] = [];
  /** For its losses and for its wins: their number, and then the sum at each step. */
  private readonly courses = [new Float64Array(1 + STEPS), new Float64Array(1 + STEPS)];
  /** By atom: its own, and its opponents'. */
  private readonly coincidences = [new Map<string, Coincidence>(), new Map<string, Coincidence>()];

  get tests(): number {
    return this.coincidences[0].size + this.coincidences[1].size;
  }

  add(record: MatchRecord, seat: number, curve: Float32Array, leadChanges: number): void {
    const { points, team, taken } = record.seats[seat];
    this.matches++;
    this.leadChanges += leadChanges;
    if (points === 0.5) return;
    const course = this.courses[points];
    course[0]++;
    for (let step = 0; step < STEPS; step++) course[1 + step] += atStep(curve, step);
    const fall = points === 0 ? findTurningPoint(curve) : undefined;
    if (!fall) return;

    const rivals = record.seats.filter((other) => other.team !== team);
    const faced = taken.map((_, turn) =>
      rivals.reduce((bits, rival) => bits | rival.taken[turn], 0),
    );
    if (this.falls++ < MOST_TURNS_KEPT) {
      this.turns.push(fall.turn);
      this.lengths.push(record.turns);
    }
    for (const [whose, bits] of [taken, faced].entries())
      coincide(this.coincidences[whose], record, bits, fall.turn);
    const least = this.sharpest[MOST_KEPT - 1];
    if (least && sizeOf(least) >= sizeOf(fall)) return;
    this.sharpest.push({
      ...fall,
      match: record.name,
      scenario: record.scenario,
      seat,
      opponents: [...new Set(rivals.map(({ name }) => name))],
      did: atomsIn(record, taken[fall.turn - 1]),
      faced: atomsIn(record, faced[fall.turn - 1]),
      curve: thinned(curve, fall.turn),
    });
    this.sharpest.sort((a, b) => sizeOf(b) - sizeOf(a)).splice(MOST_KEPT);
  }

  course(): BotReport['course'] {
    const [losses, wins] = this.courses.map(([count, ...sums]) =>
      count >= 5 ? sums.map((sum) => sum / count) : null,
    );
    return { wins, losses };
  }

  /** `bar` is in standard errors. */
  findings(bot: string, bar: number): Finding[] {
    if (2 * this.falls < ENOUGH_GAMES) return [];
    const at = (values: number[], share: number) => Math.round(quantile(values, share));
    const [early, late] = [at(this.turns, 0.25), at(this.turns, 0.75)];
    const when = early === late ? `in turn ${early}` : `between turns ${early} and ${late}`;
    const timing = `Half of its losses turn ${when}, in matches that typically last ${at(this.lengths, 0.5)} turns.`;
    const causes = this.coincidences.flatMap((byAtom, whose) =>
      [...byAtom]
        .filter(
          ([, it]) =>
            it.count - it.expected > Math.max(bar * Math.sqrt(it.variance), 0.1 * this.falls, 5),
        )
        .filter(([, it]) => it.count > 1.5 * it.expected)
        .sort(([, a], [, b]) => b.count - b.expected - (a.count - a.expected))
        .slice(0, 2 - whose)
        .map(([atom, { count, expected }]) => ({
          subject: atom,
          text:
            `At ${formatShare(count / this.falls)} of its turning points ${whose === 0 ? 'its own' : "an opponent's"} move was to ${atom}. ` +
            `That goes for only ${formatShare(expected / this.falls)} of the turns in those matches.`,
        })),
    );
    return [...causes, { text: timing }].map((it) => ({
      kind: 'turning-point',
      bots: [bot],
      ...it,
    }));
  }
}

const sizeOf = ({ before, after }: Fall) => before - after;

function coincide(
  byAtom: Map<string, Coincidence>,
  record: MatchRecord,
  taken: Int32Array,
  turn: number,
): void {
  const counts = record.atoms.map(() => 0);
  for (const bits of taken)
    for (let rest = bits; rest !== 0; rest &= rest - 1) counts[lowestBit(rest)]++;
  for (const [bit, count] of counts.entries()) {
    if (count === 0) continue;
    const { name } = record.features[record.atoms[bit]];
    const coincidence = byAtom.get(name) ?? { count: 0, expected: 0, variance: 0 };
    const chance = count / taken.length;
    byAtom.set(name, coincidence);
    coincidence.count += (taken[turn - 1] >>> bit) & 1;
    coincidence.expected += chance;
    coincidence.variance += chance * (1 - chance);
  }
}

function thinned(curve: Float32Array, turn: number): TurningPoint['curve'] {
  const stride = Math.ceil(curve.length / (CURVE_POINTS - 3));
  const isKept = (at: number) =>
    at % stride === 0 || at === turn || at === turn - 1 || at === curve.length - 1;
  const turns = [...curve.keys()].filter(isKept);
  return { turns, values: turns.map((at) => Math.round(1000 * curve[at]) / 1000) };
}
