import { pointsOfRank } from '../table-results.ts';
import type { Tally } from '../tally.ts';
import { numberIn, TupleIndex, withRoom } from '../tuple-index.ts';
import type { LadderGame } from './types.ts';

/** Wins, draws and losses for each pair of numbers. */
class Tallies {
  private readonly pairs = new TupleIndex();
  private counts: Int32Array = new Int32Array(0);

  add(pair: readonly [number, number], points: number): void {
    const at = 3 * this.pairs.indexOf(pair);
    this.counts = withRoom(this.counts, at + 3);
    this.counts[at + 2 * points]++;
  }

  get(pair: readonly [number, number]): Tally | null {
    const at = 3 * this.pairs.find(pair);
    const { counts } = this;
    return at < 0 ? null : { wins: counts[at + 2], draws: counts[at + 1], losses: counts[at] };
  }
}

/** Each bot's tally under each of some names. */
class NamedTallies<Name> {
  private readonly names = new Map<Name, number>();
  private readonly tallies = new Tallies();

  add(bot: number, name: Name, points: number): void {
    this.tallies.add([bot, numberIn(this.names, name, this.names.size)], points);
  }

  of(bot: number): (Tally & { name: Name })[] {
    return [...this.names].flatMap(([name, number]) => {
      const tally = this.tallies.get([bot, number]);
      return tally ? [{ name, ...tally }] : [];
    });
  }
}

/**
 * How the bots of a ladder have done by opponent, scenario and role. It grows with the distinct
 * pairs that have met, however often they meet.
 */
export class LadderRecords {
  /** Null stands for all that are secret. */
  readonly byScenario = new NamedTallies<string | null>();
  readonly byRole = new NamedTallies<string>();
  /** From the side of the lower id. */
  private readonly meetings = new Tallies();

  /** Nothing that is kept of a secret game depends on its scenario or on who had which role. */
  add({ bots, ranks, roles, scenario }: LadderGame, isSecret = false): void {
    for (const [side, bot] of bots.entries()) {
      const points = pointsOfRank(ranks[side], ranks);
      this.byScenario.add(bot, isSecret ? null : scenario, points);
      if (roles && !isSecret) this.byRole.add(bot, roles[side], points);
      for (let other = 0; other < bots.length; other++) {
        const lead = Math.sign(ranks[other] - ranks[side]);
        const mayBeAllied = roles && lead === 0 && (isSecret || roles[side] === roles[other]);
        if (bot < bots[other] && !mayBeAllied)
          this.meetings.add([bot, bots[other]], (1 + lead) / 2);
      }
    }
  }

  /** Null unless they have been on different teams. */
  between(bot: number, opponent: number): Tally | null {
    if (bot < opponent) return this.meetings.get([bot, opponent]);
    const theirs = this.meetings.get([opponent, bot]);
    return theirs && { wins: theirs.losses, draws: theirs.draws, losses: theirs.wins };
  }
}
