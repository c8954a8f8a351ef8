// What the library's tests play its games with.
import { Act } from '../actions.ts';
import type { BuiltInGame } from '../game-sets.ts';
import { readGameFile } from '../language/game-file.ts';
import { readLevelFile } from '../language/level-file.ts';
import { ints, Player, playerAt, Result, xOf, yOf } from '../machine/memory.ts';
import { State } from '../state.ts';

/** How many visits to a cell one point of score makes up for. */
const GREED = 3;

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

interface Node {
  readonly state: State;
  readonly plan: Plan | null;
}

interface Plan {
  readonly actions: readonly Act[];
  readonly earlier: Plan | null;
}

function listed(plan: Plan | null): (readonly Act[])[] {
  const ticks = [];
  for (let step = plan; step; step = step.earlier) ticks.push(step.actions);
  return ticks.reverse();
}

/**
 * Looks for actions, tick by tick, with which `team` wins alone while the others do nothing.
 * It tries first the positions with a high score whose cell has seldom been reached at that score.
 * One member of the team moves at a time. Null if `budget` ticks of play find none.
 */
export function findWin(start: State, team: readonly number[], budget: number) {
  const seats = Array.from({ length: start.players }, (_, seat) => seat);
  const moves = team.flatMap((mover) =>
    start.actions(mover).map((action) => seats.map((seat) => (seat === mover ? action : Act.Nil))),
  );
  const isWon = (state: State) =>
    seats.every((seat) => (state.result(seat) === Result.Win) === team.includes(seat));
  const queues = new Map<number, Node[]>([[0, [{ state: start.copy(), plan: null }]]]);
  const visits = new Map<number, number>();
  const seen = new Set<number>();
  const spare: State[] = [];
  let best = 0;
  for (let played = 0; played < budget && queues.size > 0; played += moves.length) {
    while (!queues.has(best)) best++;
    const queue = queues.get(best) as Node[];
    const node = queue.shift() as Node;
    if (queue.length === 0) queues.delete(best);
    const before = node.state.hash();
    for (const actions of moves) {
      const state = (spare.pop() ?? new State()).copyFrom(node.state);
      state.advance(actions);
      const plan = { actions, earlier: node.plan };
      if (isWon(state)) return listed(plan);
      const hash = state.hash();
      // The hash leaves out the tick and the generator, which waiting may be for.
      const isWaiting = hash === before && actions === moves.at(-1);
      if (state.isOver || (seen.has(hash) && !isWaiting)) {
        spare.push(state);
        continue;
      }
      seen.add(hash);
      const score = state.score(team[0]);
      const [column, row] = cellOf(state, team.find((it) => actions[it] !== Act.Nil) ?? team[0]);
      const place = (score * 64 + column) * 64 + row;
      const count = (visits.get(place) ?? 0) + 1;
      visits.set(place, count);
      const rank = count - GREED * score;
      if (!queues.get(rank)?.push({ state, plan })) queues.set(rank, [{ state, plan }]);
      best = Math.min(best, rank);
    }
    spare.push(node.state);
  }
  return null;
}
