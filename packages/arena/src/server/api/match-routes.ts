import { decodeReplay, encodeReplay } from '@agon/engine';
import * as z from 'zod';
import {
  fromRow,
  getMatches,
  getReplay,
  type StoredMatch,
  seedsInUse,
} from '../../store/matches.ts';
import type { Viewer } from '../accounts.ts';
import type { Arena } from '../arena.ts';
import { oneAtATime } from '../in-turn.ts';
import { Refusal } from '../refusal.ts';
import type { App } from './app.ts';
import { redactReplay, type Sight, viewMatch, whyNoReplay } from './secrets.ts';
import { id, matchShape, pageOf, paging } from './shapes.ts';

const config = { access: 'anyone' } as const;
const params = z.object({ id });
const STAGES = ['ladder', 'finals'] as const;

const querystring = z.object({
  contest: z.string().optional(),
  stage: z.enum(STAGES).optional(),
  bot: id.optional(),
  ...paging,
});

/** The store may also hold tournaments, and contests that the event no longer has. */
export async function findMatch(
  arena: Arena,
  id: number,
  viewer: Viewer,
): Promise<[StoredMatch, Sight]> {
  const [match] = await getMatches(arena.db, [id]);
  const contest = arena.contests.find((it) => it.id === match?.contest);
  if (!contest) throw new Refusal(404, `There is no match ${id}.`);
  return [
    match,
    { viewer, contest, isSeedInUse: (await seedsInUse(arena.db, [match.seed])).size > 0 },
  ];
}

/** The newest first. Each query walks one index, however many matches there are. */
async function listMatches(
  arena: Arena,
  { contest, stage, bot, limit, cursor = 2 ** 31 - 1 }: z.infer<typeof querystring>,
) {
  const { db } = arena;
  const contests = contest === undefined ? arena.contests : [arena.contest(contest)];
  const ofBot = (id: number) =>
    db
      .selectFrom('seats')
      .crossJoin('matches')
      .selectAll('matches')
      .whereRef('matches.id', '=', 'match_id')
      .where('bot_id', '=', id)
      .where('match_id', '<', cursor)
      .$if(stage !== undefined, (query) => query.where('stage', '=', stage ?? 'ladder'))
      .orderBy('match_id', 'desc');
  const ofStage = (id: number, stage: (typeof STAGES)[number]) =>
    db
      .selectFrom('matches')
      .selectAll()
      .where('contest_id', '=', id)
      .where('stage', '=', stage)
      .where('id', '<', cursor)
      .orderBy('id', 'desc');
  const queries =
    bot === undefined
      ? contests.flatMap(({ id }) => (stage ? [stage] : STAGES).map((it) => ofStage(id, it)))
      : contests.filter((it) => it === arena.bot(bot).contest).map(() => ofBot(bot));
  const rows = await Promise.all(queries.map((query) => query.limit(limit + 1).execute()));
  const found = rows.flat().sort((a, b) => b.id - a.id);
  const matches = found.slice(0, limit).map(fromRow);
  return { matches, next: found.length > limit ? matches[limit - 1].id : null };
}

export function addMatchRoutes(app: App, arena: Arena): void {
  // A replay may be large.
  const inTurn = oneAtATime();

  app.get(
    '/api/matches',
    {
      config,
      schema: {
        summary: 'Matches, the newest first',
        querystring,
        response: { 200: pageOf(matchShape) },
      },
    },
    async ({ query, viewer }) => {
      const { matches, next } = await listMatches(arena, query);
      const inUse = await seedsInUse(
        arena.db,
        matches.filter(({ stage }) => stage === 'finals').map(({ seed }) => seed),
      );
      const items = matches.map((match) =>
        viewMatch(match, {
          viewer,
          contest: arena.bot(match.seating[0]).contest,
          isSeedInUse: inUse.has(match.seed),
        }),
      );
      return { items, next };
    },
  );

  app.get(
    '/api/matches/:id',
    { config, schema: { summary: 'One match', params, response: { 200: matchShape } } },
    async ({ params, viewer }) => viewMatch(...(await findMatch(arena, params.id, viewer))),
  );

  app.get(
    '/api/matches/:id/replay',
    {
      config,
      schema: {
        summary: 'Its replay file, with the logs and notes of your own bots alone',
        params,
      },
    },
    async ({ params, viewer }, reply) => {
      const [match, sight] = await findMatch(arena, params.id, viewer);
      const why = whyNoReplay(match, sight);
      if (why !== undefined) throw new Refusal(403, why);
      const bytes = await inTurn(async () => {
        const whole = (await getReplay(arena.db, match.id)) as Buffer;
        return viewer.isOrganiser
          ? whole
          : Buffer.from(encodeReplay(redactReplay(decodeReplay(whole), match, sight)));
      });
      return reply
        .type('application/octet-stream')
        .header('content-disposition', `attachment; filename="${match.id}.agon"`)
        .send(bytes);
    },
  );
}
