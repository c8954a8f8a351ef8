import { decodeReplay, encodeReplay } from '@agon/engine';
import type { FastifyReply } from 'fastify';
import { oneAtATime } from '../in-turn.ts';
import { Refusal } from '../refusal.ts';
import { redactReplay, type Sight } from './secrets.ts';

// A replay may be large.
const inTurn = oneAtATime();

/** Answers with a replay file that has only what the viewer may know. */
export async function sendReplay(
  reply: FastifyReply,
  stem: string,
  read: () => Promise<Buffer | undefined>,
  bots: readonly (number | null)[],
  sight: Pick<Sight, 'viewer' | 'contest'>,
): Promise<FastifyReply> {
  const bytes = await inTurn(async () => {
    const whole = await read();
    if (!whole) throw new Refusal(404, 'There is no such replay.');
    if (sight.viewer.isOrganiser) return whole;
    return Buffer.from(encodeReplay(redactReplay(decodeReplay(whole), bots, sight)));
  });
  return reply
    .type('application/octet-stream')
    .header('content-disposition', `attachment; filename="${stem}.agon"`)
    .send(bytes);
}
