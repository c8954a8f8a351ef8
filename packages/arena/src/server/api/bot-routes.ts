import * as z from 'zod';
import { isOwner, type Viewer } from '../accounts.ts';
import type { Arena } from '../arena.ts';
import { Refusal } from '../refusal.ts';
import type { App } from './app.ts';
import { readArchive, readHistory, readReport } from './bot-records.ts';
import { botShape, id, pageOf, paging, pointShape, reportShape, slice } from './shapes.ts';
import { viewBot } from './views.ts';

const params = z.object({ id });
const anyone = { access: 'anyone' } as const;
const owner = { access: 'owner' } as const;

export function addBotRoutes(app: App, arena: Arena): void {
  const { db } = arena;
  const ownBot = (id: number, viewer: Viewer) => {
    const found = arena.bot(id);
    if (isOwner(viewer, found.bot.team_id)) return found;
    throw new Refusal(403, 'This bot is not yours.');
  };

  app.get(
    '/api/bots',
    {
      config: anyone,
      schema: {
        summary: 'Every version of every bot, the oldest first',
        querystring: z.object({ contest: z.string().optional(), team: id.optional(), ...paging }),
        response: { 200: pageOf(botShape) },
      },
    },
    ({ query }) => {
      const contests =
        query.contest === undefined ? arena.contests : [arena.contest(query.contest)];
      const all = contests
        .flatMap((contest) => Array.from(contest.roster.bots.values(), (bot) => ({ contest, bot })))
        .filter(({ bot }) => query.team === undefined || bot.team_id === query.team)
        .sort((a, b) => a.bot.id - b.bot.id);
      const { items, next } = slice(all, query);
      return { items: items.map(({ contest, bot }) => viewBot(arena, contest, bot)), next };
    },
  );

  app.get(
    '/api/bots/:id',
    { config: anyone, schema: { summary: 'One version', params, response: { 200: botShape } } },
    ({ params }) => {
      const { contest, bot } = arena.bot(params.id);
      return viewBot(arena, contest, bot);
    },
  );

  app.get(
    '/api/bots/:id/versions',
    {
      config: anyone,
      schema: {
        summary: 'Every version of the same bot, the oldest first',
        params,
        querystring: z.object(paging),
        response: { 200: pageOf(botShape) },
      },
    },
    ({ params, query }) => {
      const { contest, bot } = arena.bot(params.id);
      const { items, next } = slice(contest.roster.versionsOf(bot), query);
      return { items: items.map((version) => viewBot(arena, contest, version)), next };
    },
  );

  app.get(
    '/api/bots/:id/history',
    {
      config: anyone,
      schema: {
        summary: 'Its rating over time',
        params,
        querystring: z.object(paging),
        response: { 200: pageOf(pointShape) },
      },
    },
    async ({ params, query }) => {
      const { bot } = arena.bot(params.id);
      return slice(await readHistory(db, bot), query);
    },
  );

  app.get(
    '/api/bots/:id/report',
    {
      config: owner,
      schema: {
        summary: "An upload's build and trial, with its log",
        params,
        response: { 200: reportShape },
      },
    },
    async ({ params, viewer }) => {
      const { bot } = ownBot(params.id, viewer);
      const report = await readReport(db, bot);
      if (report === null) throw new Refusal(404, 'This bot has not been tried.');
      return report;
    },
  );

  app.get(
    '/api/bots/:id/source',
    { config: owner, schema: { summary: 'The archive that was uploaded', params } },
    async ({ params, viewer }, reply) => {
      const { bot } = ownBot(params.id, viewer);
      const bytes = await readArchive(db, bot);
      if (!bytes) throw new Refusal(404, 'This bot was not uploaded.');
      return reply
        .type('application/gzip')
        .header('content-disposition', `attachment; filename="bot-${bot.id}.tgz"`)
        .send(bytes);
    },
  );

  app.delete(
    '/api/bots/:id',
    {
      config: owner,
      schema: {
        summary: 'Withdraws it from the ladder. Its results stay',
        params,
        response: { 200: botShape },
      },
    },
    async ({ params, viewer }) => {
      const { contest, bot } = ownBot(params.id, viewer);
      await contest.inTurn(async () => {
        if (bot.kind === 'house')
          throw new Refusal(409, 'The event file says which house bots play.');
        if (contest.isFrozen) throw new Refusal(409, 'The ladder is frozen.');
        if (bot.is_disqualified) throw new Refusal(403, 'This bot is disqualified.');
        if (bot.status !== 'failed') await contest.roster.change(bot, { status: 'retired' });
      });
      const line = arena.switchboard.find(bot.id);
      if (line) line.farewell = 'This bot has been withdrawn.';
      return viewBot(arena, contest, bot);
    },
  );
}
