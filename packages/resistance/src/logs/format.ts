// The logs of avalongame.online: a JSON file for each game, with its keys in any order.
import * as z from 'zod';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules.ts';

export const LOG_START =
  /^\s*\{\s*"(missions|options|outcome|players|timeCreated|timeFinished|__collections__)"\s*:/;

export const PLAIN_ROLES = ['LOYAL FOLLOWER', 'EVIL MINION'] as const;
const AVALON_ROLES = ['MERLIN', 'PERCIVAL', 'ASSASSIN', 'MORGANA', 'MORDRED', 'OBERON'] as const;

const name = z.string().min(1).max(100);
const names = z.array(name).max(MAX_PLAYERS);

/** Enough to tell whether a log is of a game that we play. */
export const kindSchema = z.object({
  outcome: z.discriminatedUnion('state', [
    z.object({ state: z.literal('CANCELED') }),
    z.object({
      state: z.enum(['GOOD_WIN', 'EVIL_WIN']),
      roles: z.array(z.object({ role: z.enum([...PLAIN_ROLES, ...AVALON_ROLES]) })),
    }),
  ]),
});

export const logSchema = z.object({
  timeCreated: z.object({ _seconds: z.number() }).optional(),
  /** In the order in which they lead. */
  players: z
    .array(z.object({ name, uid: z.string().min(1) }))
    .min(MIN_PLAYERS)
    .max(MAX_PLAYERS),
  /** All five, even those that were never reached. */
  missions: z.array(
    z.object({
      state: z.enum(['PENDING', 'SUCCESS', 'FAIL']),
      numFails: z.int().optional(),
      proposals: z.array(
        z.object({
          proposer: name,
          team: names,
          /** Those in favour. */
          votes: names,
          state: z.enum(['APPROVED', 'REJECTED']),
        }),
      ),
    }),
  ),
  outcome: z.object({
    state: z.enum(['GOOD_WIN', 'EVIL_WIN']),
    roles: z.array(z.object({ name, role: z.enum(PLAIN_ROLES) })),
    /** By mission and member, whether its card was a support. */
    votes: z.array(z.record(z.string(), z.boolean())),
  }),
});

export type Log = z.infer<typeof logSchema>;
