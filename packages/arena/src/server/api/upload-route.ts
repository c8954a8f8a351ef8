import * as z from 'zod';
import { MIB } from '../../host/limits.ts';
import type { TeamRow } from '../../store/schema.ts';
import type { Arena } from '../arena.ts';
import { Refusal } from '../refusal.ts';
import type { App } from './app.ts';
import { botShape } from './shapes.ts';
import { viewBot } from './views.ts';

/** Uploads are held in memory until they are stored: at most this many of the largest size. */
const LARGEST_AT_ONCE = 4;
/** How long after the deadline one that began before it may go on arriving. */
const LATE_MS = 60_000;
const DEFAULT_NAME = 'main';

const params = z.object({ contest: z.string() });
const querystring = z.object({ name: z.string().max(200).default(DEFAULT_NAME) });

export async function addUploadRoute(root: App, arena: Arena): Promise<void> {
  const { packedMiB } = arena.event.limits;
  const bodyLimit = packedMiB * MIB;
  /** By team. */
  const arriving = new Map<number, number>();

  // In a scope of its own, so that no other route takes such bodies.
  await root.register(async (scope) => {
    const app = scope as unknown as App;
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));
    app.post(
      '/api/contests/:contest/uploads',
      {
        config: { access: 'team' },
        bodyLimit,
        schema: {
          summary:
            'Takes a gzipped tar of a bot as its next version, which is then built and tried',
          params,
          querystring,
          response: { 200: botShape, 202: botShape },
        },
        // Before the body is read.
        async preParsing(request, reply) {
          const team = request.viewer.team as TeamRow;
          const name = querystring.safeParse(request.query).data?.name ?? '';
          const contest = arena.contest(request.params.contest);
          arena.entries.checkUpload(contest, team, name);
          const bytes = Number(request.headers['content-length'] ?? bodyLimit);
          if (bytes > bodyLimit)
            throw new Refusal(413, `An upload is at most ${packedMiB} MiB, packed.`);
          const total = [...arriving.values()].reduce((sum, it) => sum + it, bytes);
          if (arriving.has(team.id) || total > LARGEST_AT_ONCE * bodyLimit) {
            reply.header('retry-after', 2);
            throw new Refusal(503, 'Other uploads are arriving. Try again in a moment.');
          }
          arriving.set(team.id, bytes);
          contest.uploadsArriving++;
          const watchdog = setInterval(() => {
            const isTooLate = Date.now() - LATE_MS > (arena.deadline ?? Number.POSITIVE_INFINITY);
            if (isTooLate && !request.raw.complete) request.raw.destroy();
          }, 1000);
          reply.raw.once('close', () => {
            clearInterval(watchdog);
            arriving.delete(team.id);
            contest.uploadsArriving--;
          });
        },
      },
      async ({ params, query, viewer, body }, reply) => {
        if (!Buffer.isBuffer(body))
          throw new Refusal(400, 'The body must be a gzipped tar of the bot.');
        const contest = arena.contest(params.contest);
        const { bot, isNew } = await arena.entries.upload(
          contest,
          viewer.team as TeamRow,
          query.name,
          body,
        );
        return reply.status(isNew ? 202 : 200).send(viewBot(arena, contest, bot));
      },
    );
  });
}
