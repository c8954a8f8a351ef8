// People's games. A table's id is its invitation, so no route lists them.
import * as z from 'zod';
import { getEnjoyment, getGameReplay, putEnjoyment } from '../../store/people-games.ts';
import type { Arena } from '../arena.ts';
import { Refusal } from '../refusal.ts';
import { checkAllowed, offerOf } from '../tables/laying.ts';
import { botsOf, matchesOf } from '../tables/record.ts';
import type { Tables } from '../tables/tables.ts';
import {
  admissionShape,
  newTableShape,
  offerShape,
  personName,
  seatKey,
  tableId,
  tableShape,
} from '../tables/wire.ts';
import type { App } from './app.ts';
import { sendReplay } from './send-replay.ts';
import { id } from './shapes.ts';

const config = { access: 'anyone' } as const;
const params = z.object({ id: tableId });
const starsShape = z.object({ bot: z.int(), stars: z.int().min(1).max(5) });

export function addTableRoutes(app: App, arena: Arena, tables: Tables): void {
  const { db } = arena;
  const finished = async (id: string) => {
    const table = await tables.find(id);
    if (table.status === 'over') return table;
    throw new Refusal(409, 'This game has not been played to its end.');
  };

  app.get(
    '/api/contests/:contest/play',
    {
      config,
      schema: {
        summary: 'What a person can play, and against whom',
        params: z.object({ contest: z.string() }),
        response: { 200: offerShape },
      },
    },
    ({ params }) => {
      const contest = arena.contest(params.contest);
      checkAllowed(contest);
      return offerOf(contest, tables.tools.opponents);
    },
  );

  app.post(
    '/api/tables',
    {
      config,
      schema: {
        summary: 'Opens a table, and seats you. The key is never shown again',
        body: newTableShape,
        response: { 201: admissionShape },
      },
    },
    async ({ body, ip }, reply) => reply.status(201).send(await tables.create(body, ip)),
  );

  app.get(
    '/api/tables/:id',
    { config, schema: { summary: 'One table', params, response: { 200: tableShape } } },
    async ({ params }) => (await tables.find(params.id)).view(),
  );

  app.post(
    '/api/tables/:id/seats',
    {
      config,
      schema: {
        summary: 'Takes a free place. The key is never shown again',
        params,
        body: z.object({ name: personName }),
        response: { 201: admissionShape },
      },
    },
    async ({ params, body }, reply) =>
      reply.status(201).send((await tables.find(params.id)).sit(body.name)),
  );

  app.get(
    '/api/tables/:id/replay',
    {
      config,
      schema: {
        summary: 'Its replay file, with the logs and notes of your own bots alone',
        params,
        querystring: z.object({
          match: z.coerce
            .number()
            .int()
            .min(0)
            .max(1)
            .default(0)
            .describe("In a game for one, 1 is the bot's"),
        }),
      },
    },
    async ({ params: { id }, query: { match }, viewer }, reply) => {
      const { contest, record } = await finished(id);
      const bots = matchesOf(record)[match]?.map(({ bot }) => bot);
      const read = () => getGameReplay(db, id, match);
      return sendReplay(arena, reply, id, read, bots, { viewer, contest });
    },
  );

  app.post(
    '/api/tables/:id/enjoyment',
    {
      config,
      schema: {
        summary:
          'Says how enjoyable a bot of your finished game was, in place of what you said before',
        params,
        body: starsShape.extend({ key: seatKey }),
        response: { 200: starsShape },
      },
    },
    async ({ params, body: { key, bot, stars } }) => {
      const table = await finished(params.id);
      const seat = table.seatOf(key);
      if (seat === null) throw new Refusal(403, 'You had no seat at this table.');
      if (!botsOf(table.record.places).includes(bot))
        throw new Refusal(404, `Bot ${bot} was not at this table.`);
      await putEnjoyment(db, { game_id: table.id, seat, bot_id: bot, stars });
      return { bot, stars };
    },
  );

  app.get(
    '/api/bots/:id/enjoyment',
    {
      config,
      schema: {
        summary: 'How enjoyable people have found it, from 1 to 5',
        params: z.object({ id }),
        response: { 200: z.object({ count: z.int(), mean: z.number().nullable() }) },
      },
    },
    ({ params }) => getEnjoyment(db, arena.bot(params.id).bot.id),
  );
}
