// Episodes recorded with the GVGAI framework's real game loop.
import { ACTIONS, type GameFile, State, viewOf } from '@agon/gvgp';
import * as z from 'zod';
import { censusOf, loadReferenceLevel } from './gvgp-games.ts';
import { compareStatistics } from './gvgp-statistics.ts';
import { compare, Difference, type Suite } from './suite.ts';

const UNSEEDED = 'the reference draws from a generator that cannot be seeded';
const UNSEEDED_GAMES = ['2player/pacoban', 'contphysics/mario', 'contphysics/candy'];
const INVEST =
  'the reference stops reading it at killIfScoreNegative and loses its terminations, which we keep';
/** Frames at multiples of this, and the last, list every sprite. */
const FULL_FRAMES = 25;

const episodeSchema = z.object({
  game: z.string(),
  level: z.int(),
  players: z.int(),
  width: z.int(),
  height: z.int(),
  blockSize: z.int(),
  seed: z.int(),
  reproducible: z.boolean().default(true),
  actions: z.array(z.array(z.enum(ACTIONS.map((action) => `ACTION_${action}`)))),
  frames: z.array(z.unknown()),
});

export const gvgpSuite: Suite = (data, dataFolder) => {
  const episode = episodeSchema.parse(data);
  const { game: name, level: number, seed, reproducible, actions, frames, ...sizes } = episode;
  if (name === 'gridphysics/invest') return { skipped: `${name}: ${INVEST}` };
  if (UNSEEDED_GAMES.includes(name)) {
    return { skipped: `${name}: ${UNSEEDED}. ${compareStatistics(name, dataFolder)}` };
  }
  if (!reproducible) return { skipped: `${name}: ${UNSEEDED}` };
  const { game, level } = loadReferenceLevel(dataFolder, name, number);
  const { width, height, blockSize } = level;
  compare(name, sizes, { players: game.rules.players, width, height, blockSize });
  compare(`${name}, frames`, frames.length, actions.length + 1);

  // Two states take turns, so that copying is checked too.
  const states = [State.start(game.rules, level, seed), new State()];
  for (const [tick, recorded] of frames.entries()) {
    const where = `${name} level ${number}, frame ${tick}`;
    const state = states[tick % 2];
    const isLast = tick === actions.length;
    compare(where, recorded, frameOf(state, game, blockSize, isLast || tick % FULL_FRAMES === 0));
    if (isLast) break;
    if (state.isOver) throw new Difference(`${where}: the recording goes on after the end`);
    const acts = actions[tick].map((it) => ACTIONS.findIndex((act) => `ACTION_${act}` === it));
    states[1 - (tick % 2)].copyFrom(state).advance(acts);
  }
  return 'passed';
};

const rounded = (value: number) => Math.round(value * 1e4) / 1e4;

function frameOf(state: State, game: GameFile, blockSize: number, isFull: boolean) {
  const nameOf = (type: number) => game.types[type].name.text;
  const players = Array.from({ length: state.players }, (_, at) => viewOf(state, at).players[at]);
  const census = censusOf(state, game);
  const placesOf = (rows: (typeof census)[number][1]) =>
    rows
      .map(([, x, y]) => [rounded(x / blockSize), rounded(y / blockSize)])
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const listed = census.filter(([name]) => isFull && name !== 'wall');
  return {
    score: players.map(({ score }) => score),
    over: state.isOver,
    win: players.map(({ won }) => (won === null ? -1 : Number(won))),
    avatars: players.map(
      ({ avatar }) =>
        avatar && {
          type: nameOf(avatar.type),
          x: rounded(avatar.x / blockSize),
          y: rounded(avatar.y / blockSize),
          dir: avatar.direction.map(rounded),
          res: Object.fromEntries(avatar.resources.map(([type, amount]) => [nameOf(type), amount])),
          hp: avatar.health,
          alive: avatar.alive,
        },
    ),
    counts: Object.fromEntries(census.map(([name, rows]) => [name, rows.length])),
    ...(isFull && {
      sprites: Object.fromEntries(listed.map(([name, rows]) => [name, placesOf(rows)])),
    }),
  };
}
