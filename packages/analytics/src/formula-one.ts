// The ranking of the General Video Game AI competition: each event awards points by place.

const POINTS_BY_PLACE = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1];

/** How a bot did in one match, or in total over several. */
export interface Performance {
  readonly wins: number;
  readonly score: number;
  readonly turns: number;
}

export interface EventTotal extends Performance {
  readonly name: string;
  readonly games: number;
}

export interface Placed {
  /** From 1. Exact ties share the better place. */
  readonly place: number;
  readonly points: number;
}

export interface FormulaOneStanding extends Placed {
  readonly name: string;
  /** In how many events it came first, second and so on. */
  readonly places: readonly number[];
}

export interface FormulaOneTable {
  /** The best first, here and in each event. */
  readonly standings: readonly FormulaOneStanding[];
  readonly events: readonly {
    readonly event: string;
    readonly results: readonly (EventTotal & Placed)[];
  }[];
}

/** Positive if `a` did better: by more wins, then a higher score, then fewer turns. */
export function comparePerformance(a: Performance, b: Performance): number {
  return Math.sign(a.wins - b.wins || rounded(a.score) - rounded(b.score) || b.turns - a.turns);
}

/** The last bits of a sum depend on its order, and must not break a tie. */
function rounded(score: number): number {
  return Number.isInteger(score) ? score : Number(score.toPrecision(12));
}

/** Each bot's totals in each event, in the order in which they first came. */
export class EventTotals {
  readonly byEvent = new Map<string, Map<string, EventTotal>>();

  add(event: string, name: string, { wins, score, turns }: Performance): void {
    const totals = this.byEvent.get(event) ?? new Map<string, EventTotal>();
    const sum = totals.get(name) ?? { games: 0, wins: 0, score: 0, turns: 0 };
    totals.set(name, {
      name,
      games: sum.games + 1,
      wins: sum.wins + wins,
      score: sum.score + score,
      turns: sum.turns + turns,
    });
    this.byEvent.set(event, totals);
  }
}

/** The most points win, then the most first places, then the most second places, and so on. */
export function formulaOne({ byEvent }: EventTotals): FormulaOneTable {
  const events = Array.from(byEvent, ([event, totals]) => ({
    event,
    results: byPlace([...totals.values()], comparePerformance).map((total) => ({
      ...total,
      points: POINTS_BY_PLACE[total.place - 1] ?? 0,
    })),
  }));
  const results = events.flatMap((event) => event.results);
  const names = [...new Set(results.map(({ name }) => name))];
  const seasons = new Map(
    names.map((name) => [name, { name, points: 0, places: names.map(() => 0) }]),
  );
  for (const { name, place, points } of results) {
    const season = seasons.get(name) as { points: number; places: number[] };
    season.points += points;
    season.places[place - 1]++;
  }
  const standings = byPlace([...seasons.values()], (a, b) => {
    const at = a.places.findIndex((count, place) => count !== b.places[place]);
    return a.points - b.points || (at < 0 ? 0 : a.places[at] - b.places[at]);
  });
  return { standings, events };
}

/** `lead` is positive if its first argument is the better. */
function byPlace<T>(entries: T[], lead: (a: T, b: T) => number): (T & { place: number })[] {
  let place = 1;
  return entries
    .toSorted((a, b) => lead(b, a))
    .map((entry, at, sorted) => {
      if (at > 0 && lead(sorted[at - 1], entry) > 0) place = at + 1;
      return { ...entry, place };
    });
}
