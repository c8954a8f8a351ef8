// Tiny games for testing general code. Between them they have alternating and simultaneous turns,
// chance, secrets and one to ten seats, which keeps the contracts honest about all of these.
import * as z from 'zod';
import type { Encoding } from '../encoding.ts';
import { type Game, type Referee, rankByScore, type Seat } from '../game.ts';
import { Random } from '../random.ts';
import { mixHash, type SearchModel } from '../search-model.ts';

/** A game whose whole state is a few whole numbers, and whose actions are whole numbers too. */
interface SmallRules {
  id: string;
  seats: { min: number; max: number };
  turnLimit: number;
  initial(seats: number): number[];
  toAct(cells: Int32Array): number;
  legal(cells: Int32Array, seat: Seat): number[];
  step(cells: Int32Array, moves: ArrayLike<number>): void;
  /** From 0 to 1. */
  score(cells: Int32Array, seat: Seat): number;
  /** Cells that the seat cannot see. Each is a throw of a die. */
  secrets?(seats: number, seat: Seat): number[];
}

export interface SmallGame {
  options: object;
  briefing: { seats: number };
  view: { cells: number[]; legal: number[] };
  action: number;
}

function throwDice(cells: Int32Array, secrets: number[], random: Random): void {
  for (const cell of secrets) cells[cell] = random.between(1, 6);
}

function startSmall(rules: SmallRules, seats: number, random: Random): Referee<SmallGame> {
  const cells = Int32Array.from(rules.initial(seats));
  const everyone = Array.from({ length: seats }, (_, seat) => seat);
  const secretsOf = (seat: Seat) => rules.secrets?.(seats, seat) ?? [];
  const toAct = () => everyone.filter((seat) => rules.toAct(cells) & (1 << seat));
  throwDice(cells, everyone.flatMap(secretsOf), random);
  return {
    turnLimit: rules.turnLimit,
    toAct,
    briefing: () => ({ seats }),
    view: (seat) => ({
      cells: Array.from(cells, (value, cell) => (secretsOf(seat).includes(cell) ? 0 : value)),
      legal: rules.legal(cells, seat),
    }),
    objection: (seat, move) =>
      rules.legal(cells, seat).includes(move) ? null : `${move} is illegal`,
    penalise: (seat) => rules.legal(cells, seat)[0],
    play(actions) {
      const acting = toAct();
      rules.step(
        cells,
        everyone.map((seat) => actions[acting.indexOf(seat)]),
      );
    },
    outcome() {
      const scores = everyone.map((seat) => rules.score(cells, seat));
      return { ranks: rankByScore(scores), scores, reason: 'finished' };
    },
    redrawSecrets: (seat, source) => throwDice(cells, secretsOf(seat), source),
  };
}

function smallGame(rules: SmallRules): Game<SmallGame> {
  return {
    id: rules.id,
    version: 1,
    summary: 'A game for tests',
    options: z.object({}),
    action: z.int(),
    seats: () => rules.seats,
    start: ({ seats, seed }) => startSmall(rules, seats, new Random(seed)),
    randomAction: (_, view, random) => random.pick(view.legal),
    searchModel({ seats }, ownSeat) {
      const seen = Int32Array.from(rules.initial(seats));
      return {
        seats,
        exact: !rules.secrets,
        maxMoves: 9,
        createState: () => seen.slice(),
        observe: (view) => seen.set(view.cells),
        toAction: (_state, _seat, move) => move,
        sample(into: Int32Array, random) {
          into.set(seen);
          if (rules.secrets) throwDice(into, rules.secrets(seats, ownSeat), random);
        },
        copy: (from: Int32Array, into: Int32Array) => into.set(from),
        toAct: rules.toAct,
        listMoves(cells: Int32Array, seat, into) {
          const legal = rules.legal(cells, seat);
          into.set(legal);
          return legal.length;
        },
        step: rules.step,
        evaluate(cells: Int32Array, into) {
          for (let seat = 0; seat < seats; seat++) into[seat] = rules.score(cells, seat);
        },
        hash: (cells: Int32Array) => cells.reduce(mixHash, 0),
      };
    },
  };
}

const LINES = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const SQUARES = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const hasLine = (marks: number) => LINES.some((line) => (marks & line) === line);

/** Cells: each seat's squares as bits, then the number of marks made. */
export const ticTacToe = smallGame({
  id: 'tic-tac-toe',
  seats: { min: 2, max: 2 },
  turnLimit: 9,
  initial: () => [0, 0, 0],
  toAct: (cells) =>
    cells[2] === 9 || hasLine(cells[0]) || hasLine(cells[1]) ? 0 : 1 << (cells[2] % 2),
  legal: (cells) => SQUARES.filter((square) => !((cells[0] | cells[1]) & (1 << square))),
  step(cells, moves) {
    const seat = cells[2]++ % 2;
    cells[seat] |= 1 << moves[seat];
  },
  score: (cells, seat) => (hasLine(cells[seat]) ? 1 : hasLine(cells[1 - seat]) ? 0 : 0.5),
});

/** One simultaneous turn. Seat 0 picks a row, seat 1 a column, and they share a payoff of 1. */
export function matrixGame(rowPayoffs: number[][]): Game<SmallGame> {
  return smallGame({
    id: 'matrix',
    seats: { min: 2, max: 2 },
    turnLimit: 1,
    initial: () => [-1, -1],
    toAct: (cells) => (cells[0] < 0 ? 0b11 : 0),
    legal: (_, seat) => [...(seat === 0 ? rowPayoffs : rowPayoffs[0]).keys()],
    step: (cells, moves) => cells.set(moves),
    score(cells, seat) {
      const payoff = cells[0] < 0 ? 0.5 : rowPayoffs[cells[0]][cells[1]];
      return seat === 0 ? payoff : 1 - payoff;
    },
  });
}

/**
 * Each seat in turn names a number, and scores it if it is at most a die that only the others can
 * see. Naming 3 or 4 is best on average. Cells: whose turn it is, the dice, the numbers named.
 */
export const blindBid = smallGame({
  id: 'blind-bid',
  seats: { min: 1, max: 10 },
  turnLimit: 10,
  initial: (seats) => new Array(1 + 2 * seats).fill(0),
  secrets: (_, seat) => [1 + seat],
  toAct: (cells) => (1 + 2 * cells[0] < cells.length ? 1 << cells[0] : 0),
  legal: () => [1, 2, 3, 4, 5, 6],
  step(cells, moves) {
    const seat = cells[0]++;
    cells[(cells.length + 1) / 2 + seat] = moves[seat];
  },
  score(cells, seat) {
    const named = cells[(cells.length + 1) / 2 + seat];
    return named <= cells[1 + seat] ? named / 6 : 0;
  },
});

const BITS = 9;

/** A small game that networks can play. They see each cell's bits, and which move is which. */
export function withEncoding(game: Game<SmallGame>): Game<SmallGame> {
  const bits: Encoding<SmallGame> = {
    name: 'bits',
    summary: 'For tests',
    open(briefing, ownSeat) {
      const model = game.searchModel?.(briefing, ownSeat) as SearchModel<SmallGame, Int32Array>;
      return {
        model,
        layout: { position: BITS * model.createState().length + model.seats, move: BITS },
        write(cells: Int32Array, seat, moves, count, into) {
          into.position.fill(0);
          for (let at = 0; at < BITS * cells.length; at++)
            into.position[at] = (cells[Math.floor(at / BITS)] >> (at % BITS)) & 1;
          into.position[BITS * cells.length + seat] = 1;
          into.moves.fill(0);
          for (let row = 0; row < count; row++) into.moves[row * BITS + moves[row]] = 1;
          return 0;
        },
      };
    },
  };
  return { ...game, encodings: [bits] };
}
