// How the bots of a ladder have done against each other, and over time.
import * as z from 'zod';
import type { Arena } from '../arena.ts';
import type { Contest } from '../contest.ts';
import type { App } from './app.ts';
import { readHistory } from './bot-records.ts';
import {
  crosstableShape,
  historiesShape,
  id,
  pageOf,
  paging,
  type RecordView,
  recordShape,
  slice,
} from './shapes.ts';

const config = { access: 'anyone' } as const;
const params = z.object({ contest: z.string() });
const MOST_HISTORIES = 10;
const LEADERS = 5;

const place = z.coerce.number().int().min(0).default(0).describe('How many of the best to skip');
const nameBot = ({ roster }: Contest, bot: number) => ({
  bot,
  label: roster.labelOf(roster.get(bot)),
});

/** Those on the ladder in its order, and then the others, the newest first. */
async function recordByOpponent(contest: Contest, bot: number): Promise<RecordView[]> {
  const { ratings, records } = await contest.ratings.withRecords();
  const listed = ratings.map((rating) => rating.bot);
  const opponents = new Set([...listed, ...[...contest.roster.bots.keys()].reverse()]);
  return [...opponents].flatMap((opponent) => {
    const tally = records.between(bot, opponent);
    return tally ? [{ bot: opponent, name: nameBot(contest, opponent).label, ...tally }] : [];
  });
}

const { compare } = new Intl.Collator('en', { numeric: true });

async function recordByName(contest: Contest, bot: number, by: 'scenario' | 'role') {
  const { records } = await contest.ratings.withRecords();
  return (by === 'role' ? records.byRole : records.byScenario)
    .of(bot)
    .map((row): RecordView => ({ bot: null, ...row }))
    .sort((a, b) => (a.name === null ? -1 : b.name === null ? 1 : compare(a.name, b.name)));
}

export function addRecordRoutes(app: App, arena: Arena): void {
  app.get(
    '/api/contests/:contest/crosstable',
    {
      config,
      schema: {
        summary: "A window of the ladder's crosstable, the best first",
        params,
        querystring: z.object({
          row: place,
          column: place,
          size: z.coerce.number().int().min(1).max(50).default(20),
        }),
        response: { 200: crosstableShape },
      },
    },
    async ({ params, query }) => {
      const contest = arena.contest(params.contest);
      const { ratings, records } = await contest.ratings.withRecords();
      const [rows, columns] = [query.row, query.column].map((from) =>
        ratings
          .slice(from, from + query.size)
          .map(({ bot, rank }) => ({ ...nameBot(contest, bot), rank })),
      );
      const cells = rows.map((row) => columns.map(({ bot }) => records.between(row.bot, bot)));
      return { total: ratings.length, rows, columns, cells };
    },
  );

  app.get(
    '/api/contests/:contest/history',
    {
      config,
      schema: {
        summary: `The ratings over time of some bots, or else of the best ${LEADERS}`,
        params,
        querystring: z.object({
          bots: z
            .string()
            .transform((text): unknown[] => text.split(','))
            .pipe(z.array(id).max(MOST_HISTORIES))
            .optional()
            .describe(`Up to ${MOST_HISTORIES} ids, with commas between them`),
        }),
        response: { 200: historiesShape },
      },
    },
    async ({ params, query }) => {
      const contest = arena.contest(params.contest);
      const leaders = contest.ratings.latest?.ratings.slice(0, LEADERS) ?? [];
      const ids = query.bots ?? leaders.map(({ bot }) => bot);
      const bots = ids.map((id) => arena.bot(id)).filter((it) => it.contest === contest);
      const items = bots.map(async ({ bot }) => ({
        ...nameBot(contest, bot.id),
        points: await readHistory(arena.db, bot),
      }));
      return { items: await Promise.all(items) };
    },
  );

  app.get(
    '/api/bots/:id/record',
    {
      config,
      schema: {
        summary: 'Its wins, draws and losses on the ladder',
        params: z.object({ id }),
        querystring: z.object({
          by: z.enum(['opponent', 'scenario', 'role']).default('opponent'),
          ...paging,
        }),
        response: { 200: pageOf(recordShape) },
      },
    },
    async ({ params, query }) => {
      const { contest, bot } = arena.bot(params.id);
      const rows =
        query.by === 'opponent'
          ? recordByOpponent(contest, bot.id)
          : recordByName(contest, bot.id, query.by);
      return slice(await rows, query);
    },
  );
}
