// A tiny game for testing championships: it has events, levels, training, sides and a late margin.
import * as z from 'zod';
import { type Game, type Referee, rankByScore, type Setup } from '../game.ts';

const DOORS = 4;
const PRIZES_TO_WIN = 3;
const TURNS = 6;
const TRAINING_LEVELS = 2;
const LEVELS = 4;

const options = z.object({
  sides: z
    .string()
    .regex(/^\d{1,10}$/)
    .default('0')
    .describe('A digit for each seat, as in 0011'),
  events: z.int().min(1).default(2).describe('How many there are'),
  hidden: z.int().min(0).default(0).describe('How many of them are hidden'),
  episodes: z.int().min(0).default(0).describe('The most that a learner trains for an event'),
  trainingMs: z.number().default(60_000).describe('The longest that it trains'),
});

export interface Doors {
  options: z.infer<typeof options>;
  briefing: { event: number; level: number };
  /** The seat's prizes so far. */
  view: number;
  /** A door, or null to open none. */
  action: number | null;
}

const sidesOf = ({ sides }: Doors['options']) => Array.from(sides, Number);

function startDoors({ scenario, seats }: Setup<Doors['options']>): Referee<Doors> {
  const [event, level] = [scenario.files.event, scenario.files.level].map(Number);
  const prizes = new Array<number>(seats).fill(0);
  let turn = 0;
  return {
    turnLimit: TURNS,
    toAct: () => (turn < TURNS && Math.max(...prizes) < PRIZES_TO_WIN ? [...prizes.keys()] : []),
    briefing: () => ({ event, level }),
    view: (seat) => prizes[seat],
    objection: () => null,
    penalise: () => null,
    play(actions) {
      for (const [seat, door] of actions.entries()) prizes[seat] += Number(door === event % DOORS);
      turn++;
    },
    outcome: () => ({
      ranks: rankByScore(prizes),
      scores: [...prizes],
      won: prizes.map((count) => count === PRIZES_TO_WIN),
      reason: 'finished',
    }),
  };
}

/** In event n, the prize is always behind door n modulo 4. Three prizes within six turns win. */
export const doors: Game<Doors> = {
  id: 'doors',
  version: 1,
  summary: 'A game for tests',
  options,
  action: z
    .int()
    .min(0)
    .max(DOORS - 1)
    .nullable(),
  seats: ({ sides }) => ({ min: sides.length, max: sides.length }),
  sides: sidesOf,
  start: startDoors,
  randomAction: (_briefing, _view, random) => random.below(DOORS),
  // Level by level, so that nothing can count on an event's scenarios being listed together.
  scenarios: (options) =>
    Array.from({ length: LEVELS * options.events }, (_, at) => {
      const [event, level] = [at % options.events, Math.floor(at / options.events)];
      return {
        name: `event${event}/${level}`,
        options,
        files: { event: String(event), level: String(level) },
        stage: {
          event: `event${event}`,
          hidden: event >= options.events - options.hidden,
          training: level < TRAINING_LEVELS,
        },
      };
    }),
  training: ({ episodes, trainingMs }) => (episodes > 0 ? { episodes, ms: trainingMs } : null),
  timeLimit: { decisionMs: 200, lateMs: 1200, setupMs: 1500 },
};
