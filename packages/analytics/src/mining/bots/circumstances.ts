// The maps, seats, roles and opponents that go with a bot's losses.
import { countOf } from '@agon/engine';
import type { BotReport, Finding } from '../../report/types.ts';
import { ENOUGH_GAMES, formatAmount, formatShare } from '../../report/wording.ts';
import { byName, sliceOf } from '../field/fairness.ts';
import type { Outcomes } from '../field/outcomes.ts';
import { type Group, groupBy, within } from '../statistics/groups.ts';
import type { Inquiry } from '../statistics/inquiry.ts';

const MOST_SLICES = 12;
const MOST_FINDINGS = 3;
/** In points, below its other games. */
const LEAST_SHORTFALL = 0.05;

/** One way to sort a bot's games. */
interface Split {
  readonly kind: 'map' | 'opponent' | 'seat';
  readonly title: string;
  /** What a finding is about, if not the group's name. */
  readonly subject?: string;
  /** Whether it is shown, or tested, or both. */
  readonly use?: 'shown' | 'tested';
  keysOf(row: number): number[];
  nameOf(key: number): string;
  /** Completes "It scores 20%". */
  phraseOf(key: number): string;
}

interface Weakness {
  readonly bot: number;
  readonly split: Split;
  readonly key: number;
  readonly z: number;
  readonly group: Group;
  readonly all: Group;
}

export class Circumstances {
  private readonly splits: Split[];
  private readonly found = new Map<number, Weakness[]>();
  /** By row. What a finding explains is added to it, so that nothing else is blamed for the same losses. */
  private readonly expected: Float64Array;

  /** `bots` are those with enough games. */
  constructor(
    private readonly outcomes: Outcomes,
    bots: readonly number[],
    inquiry: Inquiry,
  ) {
    this.splits = splitsOf(outcomes);
    this.expected = allowingForSeats(outcomes);
    const candidates = bots.map((bot) => this.weaknessesOf(bot));
    const bar = inquiry.bar(
      'circumstances',
      candidates.reduce((sum, { length }) => sum + length, 0),
    );
    const worstOf = (weaknesses: Weakness[]) =>
      weaknesses
        .filter((it) => it.z < -bar && shortfallOf(it) >= LEAST_SHORTFALL)
        .sort((a, b) => a.z - b.z)[0];

    // The clearest first: one bot's weakness is also a seeming strength of all who meet it.
    const queue = candidates.map(worstOf).filter(Boolean);
    while (queue.length > 0) {
      const [{ bot, z }] = queue.sort((a, b) => a.z - b.z).splice(0, 1);
      const worst = worstOf(this.weaknessesOf(bot));
      if (worst && worst.z > z + 1e-9) queue.push(worst);
      else if (worst) {
        const found = [...(this.found.get(bot) ?? []), worst];
        this.found.set(bot, found);
        this.explain(worst);
        if (found.length < MOST_FINDINGS) queue.push(worst);
      }
    }
  }

  findings(bot: number): Finding[] {
    const { table } = this.outcomes;
    return (this.found.get(bot) ?? []).map(({ split, key, group, all }) => {
      const rest = group.restOf(all);
      const expected = within(group.expected + rest.excess);
      const comparison =
        Math.abs(expected - rest.mean) < 0.03
          ? `against ${formatShare(rest.mean)} otherwise`
          : `where its other games would lead one to expect ${formatShare(expected)}`;
      return {
        kind: split.kind,
        bots: [table.bots.list[bot]],
        subject: split.subject ?? split.nameOf(key),
        text: `It scores ${formatShare(group.mean)} ${split.phraseOf(key)} (${countOf(group.games, 'game')}), ${comparison}.`,
      };
    });
  }

  breakdowns(bot: number): BotReport['breakdowns'] {
    const evidence = this.outcomes.evidence(this.outcomes.rowsOfBot[bot]);
    return this.splits.flatMap((split) => {
      if (split.use === 'tested') return [];
      const groups = [...groupBy(evidence, split.keysOf).groups].sort(([a], [b]) => a - b);
      const standsOut = (key: number, { excess }: Group) =>
        this.found
          .get(bot)
          ?.some((it) =>
            it.split === split ? it.key === key : it.split.title === split.title && excess < 0,
          ) ?? false;
      const slices = groups.map(([key, group]) =>
        sliceOf(split.nameOf(key), group, standsOut(key, group)),
      );
      if (split.kind === 'seat') slices.sort(byName);
      else if (!split.subject)
        slices.sort(
          (a, b) =>
            Number(b.standsOut) - Number(a.standsOut) ||
            a.high - b.high ||
            b.expected - a.expected ||
            byName(a, b),
        );
      return slices.length > 1
        ? [{ title: split.title, slices: slices.slice(0, MOST_SLICES) }]
        : [];
    });
  }

  private weaknessesOf(bot: number): Weakness[] {
    const evidence = this.outcomes.evidence(this.outcomes.rowsOfBot[bot], this.expected);
    return this.splits.flatMap((split) => {
      if (split.use === 'shown') return [];
      const { all, groups } = groupBy(evidence, split.keysOf);
      return [...groups]
        .filter(([, { games }]) => Math.min(games, all.games - games) >= ENOUGH_GAMES / 3)
        .map(([key, group]) => ({ bot, split, key, group, all, z: group.zWithin(all) }));
    });
  }

  private explain({ bot, split, key, group, all }: Weakness): void {
    const { table, rowsOfBot } = this.outcomes;
    const [inside, outside] = [group.excess / group.games, group.restOf(all).excess];
    // Between just two bots, or in one pairing, the weakness of one is the other's too.
    const isMirrored = table.bots.list.length > 2 && split.kind !== 'opponent';
    for (const row of rowsOfBot[bot]) {
      const shift = split.keysOf(row).includes(key) ? inside : outside;
      this.expected[row] += shift;
      if (isMirrored) for (const rival of table.rivalsOf(row)) this.expected[rival] -= shift;
    }
  }
}

const shortfallOf = ({ group, all }: Weakness) =>
  group.restOf(all).excess - group.excess / group.games;

/** What a seat gives every bot is no weakness of one. */
function allowingForSeats(outcomes: Outcomes): Float64Array {
  const { seat } = outcomes.table.rows;
  const { groups } = groupBy(outcomes.evidence(outcomes.rows), (row) => seat[row]);
  return outcomes.expected.map((expected, row) => {
    const { excess, games } = groups.get(seat[row]) as Group;
    return expected + excess / games;
  });
}

function splitsOf({ table, isSolo }: Outcomes): Split[] {
  const { bot, seat, role } = table.rows;
  const named = (
    kind: Split['kind'],
    title: string,
    names: readonly string[],
    word: string,
    keysOf: Split['keysOf'],
  ): Split => ({
    kind,
    title,
    keysOf,
    nameOf: (key) => names[key],
    phraseOf: (key) => `${word} ${names[key]}`,
  });
  const seats = Array.from({ length: 10 }, (_, at) => `seat ${at}`);
  return [
    named('opponent', 'Opponents', table.bots.list, 'against', (row) => [
      ...new Set(table.rivalsOf(row).map((it) => bot[it])),
    ]),
    table.roles.list.length > 1
      ? named('seat', 'Roles', table.roles.list, 'as', (row) => [role[row]])
      : named('seat', 'Seats', seats, 'in', (row) => (table.sidesIn(row) > 1 ? [seat[row]] : [])),
    named('map', 'Games', table.families.list, 'in', (row) => [
      table.familyOf[table.scenarioOf(row)],
    ]),
    named('map', isSolo ? 'Levels' : 'Maps', table.scenarios.list, 'on', (row) => [
      table.scenarioOf(row),
    ]),
    ...[...table.traits].flatMap(([name, values]) => traitSplits(name, values, table.courseOf)),
  ];
}

/** Its quarters are shown, and each boundary between them is tested. */
function traitSplits(
  trait: string,
  values: readonly number[],
  courseOf: (row: number) => number,
): Split[] {
  const sorted = values.filter(Number.isFinite).sort((a, b) => a - b);
  const cuts = [
    ...new Set([0.25, 0.5, 0.75].map((share) => sorted[Math.floor(share * (sorted.length - 1))])),
  ].filter((cut) => cut < sorted[sorted.length - 1]);
  const common = { kind: 'map', title: `By the ${trait}`, subject: trait } as const;
  const splitAt = (bounds: readonly number[], use: Split['use']): Split => {
    const nameOf = (key: number) => {
      const [low, high] = [bounds[key - 1], bounds[key]].map(
        (it) => it !== undefined && formatAmount(it),
      );
      return low && high ? `over ${low}, up to ${high}` : low ? `over ${low}` : `up to ${high}`;
    };
    const keysOf = (row: number) => {
      const value = values[courseOf(row)];
      return Number.isFinite(value) ? [bounds.filter((bound) => value > bound).length] : [];
    };
    return {
      ...common,
      use,
      keysOf,
      nameOf,
      phraseOf: (key) => `where the ${trait} is ${nameOf(key)}`,
    };
  };
  return cuts.length === 0
    ? []
    : [splitAt(cuts, 'shown'), ...cuts.map((cut) => splitAt([cut], 'tested'))];
}
