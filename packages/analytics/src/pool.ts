import type { Pairing, Results } from './results.ts';

/** Bots that are linked by games, directly or through others, and can therefore be compared. */
export interface Pool {
  /** Each member's index in the results. Within the pool, a bot is known by its place here. */
  readonly members: readonly number[];
  readonly pairings: readonly Pairing[];
  /** By pairing: the places of its two bots. */
  readonly first: Int32Array;
  readonly second: Int32Array;
}

/** Splits results into pools, the largest first. */
export function findPools(results: Results): Pool[] {
  const parent = results.names.map((_, bot) => bot);
  const rootOf = (start: number) => {
    let bot = start;
    while (parent[bot] !== bot) {
      parent[bot] = parent[parent[bot]];
      bot = parent[bot];
    }
    return bot;
  };
  const all = results.pairings();
  for (const { first, second } of all) parent[rootOf(second)] = rootOf(first);

  // Going by name keeps the pools' order apart from the order in which the games came.
  const { names } = results;
  const byName = [...names.keys()].sort((a, b) => (names[a] < names[b] ? -1 : 1));
  const pools = new Map<number, { members: number[]; pairings: Pairing[] }>();
  const place = new Int32Array(names.length);
  for (const bot of byName) {
    const pool = pools.get(rootOf(bot)) ?? { members: [], pairings: [] };
    pools.set(rootOf(bot), pool);
    place[bot] = pool.members.push(bot) - 1;
  }
  for (const pairing of all) pools.get(rootOf(pairing.first))?.pairings.push(pairing);

  return [...pools.values()]
    .map(({ members, pairings }) => ({
      members,
      pairings,
      first: new Int32Array(pairings.map((pairing) => place[pairing.first])),
      second: new Int32Array(pairings.map((pairing) => place[pairing.second])),
    }))
    .sort((a, b) => b.members.length - a.members.length);
}

/**
 * Looks for bots that took every point from the rest of the pool, or gave every point to it. Then
 * the likelihood has no maximum (Ford 1957). Returns the smaller side of such a split.
 */
export function findSweep(pool: Pool): { places: number[]; won: boolean } | undefined {
  const size = pool.members.length;
  const scoredAgainst: number[][] = pool.members.map(() => []);
  const concededTo: number[][] = pool.members.map(() => []);
  const link = (scorer: number, other: number) => {
    scoredAgainst[scorer].push(other);
    concededTo[other].push(scorer);
  };
  for (const [index, { wins, draws, losses }] of pool.pairings.entries()) {
    if (wins + draws > 0) link(pool.first[index], pool.second[index]);
    if (losses + draws > 0) link(pool.second[index], pool.first[index]);
  }
  for (const links of [concededTo, scoredAgainst]) {
    const reached = new Set([0]);
    for (const place of reached) for (const other of links[place]) reached.add(other);
    if (reached.size === size) continue;
    const reachedWon = links === concededTo;
    if (2 * reached.size <= size) return { places: [...reached], won: reachedWon };
    return {
      places: [...pool.members.keys()].filter((place) => !reached.has(place)),
      won: !reachedWon,
    };
  }
  return undefined;
}
