// Repeated rock-paper-scissors: about the smallest game that has every part.
import { type Game, mixHash, rankByScore, z } from 'agon';

const HANDS = ['rock', 'paper', 'scissors'] as const;
type Hand = (typeof HANDS)[number];

// The shapes of the game's data. All four must be plain, so that JSON can carry them.
export interface RockPaperScissors {
  options: { rounds: number };
  /** What a seat is told once, before the match. */
  briefing: { rounds: number };
  /** What a seat is told before each decision. `last` is the hands of the round before, by seat. */
  view: { round: number; wins: number[]; last: Hand[] };
  action: Hand;
}

// A state is three numbers: each seat's wins, and the rounds played.
const ROUND = 2;

/** The rules, for the referee and the search model alike. A hand is its index in `HANDS`. */
function playRound(state: Int32Array, hands: ArrayLike<number>): void {
  if (hands[0] !== hands[1]) state[(hands[0] + 1) % 3 === hands[1] ? 1 : 0]++;
  state[ROUND]++;
}

const game: Game<RockPaperScissors> = {
  id: 'rock-paper-scissors',
  // Raise this whenever a change to the rules would make old replays play otherwise.
  version: 1,
  summary: 'Win the most rounds',
  options: z.object({
    rounds: z.int().min(1).max(100_000).default(200).describe('Rounds to play'),
  }),
  action: z.enum(HANDS),
  seats: () => ({ min: 2, max: 2 }),
  randomAction: (_briefing, _view, random) => random.pick(HANDS),

  // The referee holds the true state of one match.
  start({ scenario }) {
    const { rounds } = scenario.options;
    const state = new Int32Array(3);
    let last: readonly Hand[] = [];
    const wins = () => [state[0], state[1]];
    const view = () => ({ round: state[ROUND], wins: wins(), last: [...last] });
    return {
      turnLimit: rounds,
      toAct: () => (state[ROUND] < rounds ? [0, 1] : []),
      briefing: () => ({ rounds }),
      view,
      // Optional. Live spectators get this, so it holds only what every seat knows.
      publicView: view,
      // Every well-formed hand is legal.
      objection: () => null,
      // A bot that crashes, is late or talks nonsense gives away a round, and plays rock.
      penalise(seat) {
        state[1 - seat]++;
        return 'rock';
      },
      play(hands) {
        playRound(
          state,
          hands.map((hand) => HANDS.indexOf(hand)),
        );
        last = hands;
      },
      outcome: () => ({ ranks: rankByScore(wins()), scores: wins(), reason: 'last round' }),
    };
  },

  // Optional. With it, `mcts` and `mcts-rave` can play.
  searchModel({ rounds }) {
    const seen = new Int32Array(3);
    return {
      seats: 2,
      exact: true,
      maxMoves: 3,
      rolloutTurns: 5,
      createState: () => new Int32Array(3),
      observe: ({ round, wins }) => seen.set([...wins, round]),
      toAction: (_state, _seat, move) => HANDS[move],
      sample: (into: Int32Array) => into.set(seen),
      copy: (from: Int32Array, into: Int32Array) => into.set(from),
      toAct: (state: Int32Array) => (state[ROUND] < rounds ? 0b11 : 0),
      listMoves(_state, _seat, into) {
        for (let hand = 0; hand < 3; hand++) into[hand] = hand;
        return 3;
      },
      step: playRound,
      evaluate(state: Int32Array, values) {
        values[0] = (1 + Math.sign(state[0] - state[1])) / 2;
        values[1] = 1 - values[0];
      },
      hash: (state: Int32Array) => state.reduce(mixHash, 0),
    };
  },
};

export default game;
