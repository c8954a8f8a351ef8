// What the library's tests play its games with.
import { mixHash } from '@agon/engine';
import { Act } from '../actions.ts';
import type { BuiltInGame } from '../game-sets.ts';
import { readGameFile } from '../language/game-file.ts';
import { readLevelFile } from '../language/level-file.ts';
import { ints, nextOf, Player, playerAt, Result, Sprite, xOf, yOf } from '../machine/memory.ts';
import { firstAwakeOf } from '../machine/records.ts';
import { State } from '../state.ts';

/** Ticks of random play from a kept position. */
const EXCURSION = 12;
/** So many ticks weigh as much as a point of score, or a try. */
const PATIENCE = 16;
const FIRST_ATTEMPT = 6000;
/** Attempts take turns at how many positions they keep for the same facts. */
const VARIETIES = [1, 1, 1, 16];

export function load({ name, rules, levels }: BuiltInGame, at: number, blockSize?: number) {
  const game = readGameFile({ path: name, text: rules });
  const level = readLevelFile({ path: `${name}_lvl${at}`, text: levels[at] }, game, blockSize);
  return { game, level, start: (seed: number) => State.start(game.rules, level, seed) };
}

/** Gives whole numbers below a bound. */
export function seededDice(seed: number): (bound: number) => number {
  let word = seed;
  return (bound) => {
    word = (Math.imul(word, 1664525) + 1013904223) >>> 0;
    return Math.floor((word / 2 ** 32) * bound);
  };
}

export function playOut(state: State, choose: (player: number) => Act): State {
  const actions = new Array<Act>(state.players).fill(Act.Nil);
  while (!state.isOver) state.advance(actions.map((_, player) => choose(player)));
  return state;
}

export function playAtRandom(state: State, seed: number): State {
  const roll = seededDice(seed);
  return playOut(state, (player) => state.actions(player)[roll(state.actions(player).length)]);
}

export function cellOf(state: State, player: number): [column: number, row: number] {
  state.enter();
  const avatar = ints[playerAt(player) + Player.Avatar];
  const { blockSize } = state.book.board;
  return [Math.round(xOf(avatar) / blockSize), Math.round(yOf(avatar) / blockSize)];
}

/** For each tick, an action for each player. */
export type Plan = (readonly Act[])[];

interface Trail {
  readonly actions: readonly Act[];
  readonly earlier: Trail | null;
}

interface Kept {
  readonly state: State;
  readonly trail: Trail | null;
  /** The lowest is tried next. */
  rank: number;
}

function planOf(trail: Trail | null): Plan {
  const plan = [];
  for (let step = trail; step; step = step.earlier) plan.push(step.actions);
  return plan.reverse();
}

export function isWonBy(team: readonly number[], state: State): boolean {
  for (let player = 0; player < state.players; player++)
    if ((state.result(player) === Result.Win) !== team.includes(player)) return false;
  return true;
}

/** How `team` can win while the others do nothing. Null if about `budget` ticks find no way. */
export function findWin(start: State, team: readonly number[], budget: number): Plan | null {
  for (let attempt = 0, left = budget; left > 0; attempt++) {
    const ticks = Math.min(left, FIRST_ATTEMPT * 1.3 ** attempt);
    const plan = explore(start, team, ticks, attempt);
    if (plan) return plan;
    left -= ticks;
  }
  return null;
}

/** Keeps positions that are new, and plays at random from those with high scores and few tries. */
function explore(start: State, team: readonly number[], ticks: number, attempt: number) {
  const roll = seededDice(attempt);
  const variety = VARIETIES[attempt % VARIETIES.length];
  const kept: Kept[] = [{ state: start, trail: null, rank: 0 }];
  const firstSeen = new Map<number, number>();
  const state = new State();
  const choices = Array.from({ length: start.players }, (_, player) =>
    team.includes(player) ? start.actions(player) : [Act.Nil],
  );
  for (let played = 0; played < ticks; ) {
    const from = kept.reduce((best, it) => (it.rank < best.rank ? it : best));
    from.rank++;
    state.copyFrom(from.state);
    let { trail } = from;
    let actions: Act[] = [];
    for (let step = 0; step < EXCURSION; step++) {
      if (step === 0 || roll(3) === 0) actions = choices.map((list) => list[roll(list.length)]);
      state.advance(actions);
      played++;
      trail = { actions, earlier: trail };
      if (isWonBy(team, state)) return planOf(trail);
      if (state.isOver) break;
      const kind = variety > 1 ? (state.hash() >>> 0) % variety : 0;
      if (!isNew(state, team[0], kind, firstSeen)) continue;
      kept.push({ state: state.copy(), trail, rank: state.tick / PATIENCE - state.score(team[0]) });
    }
  }
  return null;
}

/** Whether, for this score, some sprite is in its cell sooner than ever, or the game is older. */
function isNew(state: State, player: number, kind: number, firstSeen: Map<number, number>) {
  const { tick, book } = state;
  const { blockSize } = book.board;
  const context = mixHash(kind, state.score(player));
  let found = false;
  const note = (fact: number) => {
    const key = mixHash(context, fact) >> 2;
    if ((firstSeen.get(key) ?? Infinity) <= tick) return;
    firstSeen.set(key, tick);
    found = true;
  };
  note(-1 - (tick >> 3));
  for (const type of book.kinds) {
    for (let at = firstAwakeOf(type); at !== 0; at = nextOf(at)) {
      const cell = Math.round(xOf(at) / blockSize) * 64 + Math.round(yOf(at) / blockSize);
      note((cell * 64 + type.type) * 64 + (ints[at + Sprite.Health] >> 2));
    }
  }
  return found;
}
