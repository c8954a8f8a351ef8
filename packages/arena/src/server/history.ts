import type { LadderRating } from '@agon/analytics';
import { chunksOf } from '../store/matches.ts';
import type { Db } from '../store/store.ts';

/** A bot gets a point when its games have grown by this factor, or after this long. */
const GROWTH = 1.1;
const INTERVAL_MS = 3_600_000;

/** Writes down ratings as they were shown. */
export class History {
  private last: Map<number, { at: number; games: number }> | undefined;

  constructor(private readonly db: Db) {}

  async extend(ratings: readonly LadderRating[]): Promise<void> {
    this.last ??= await this.readLast();
    const { last } = this;
    const at = Date.now();
    const points = ratings.flatMap(({ bot, games, elo, low, high }) => {
      const before = last.get(bot) ?? { at: 0, games: 0 };
      const isDue =
        games >= GROWTH * before.games || (games !== before.games && at - before.at > INTERVAL_MS);
      return isDue && low !== null && high !== null
        ? [{ bot_id: bot, at, games, elo, low, high }]
        : [];
    });
    if (points.length === 0) return;
    await this.db.transaction().execute(async (trx) => {
      for (const chunk of chunksOf(points)) await trx.insertInto('history').values(chunk).execute();
    });
    for (const point of points) last.set(point.bot_id, point);
  }

  private async readLast() {
    const rows = await this.db
      .selectFrom('history')
      .select(({ fn }) => ['bot_id', fn.max('at').as('at'), fn.max('games').as('games')])
      .groupBy('bot_id')
      .execute();
    return new Map(rows.map((row) => [row.bot_id, row]));
  }
}
