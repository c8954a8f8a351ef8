export { type CheckFailure, type CheckSettings, checkGame, checksRun } from './check-game.ts';
export { blindBid, matrixGame, type SmallGame, ticTacToe } from './small-games.ts';
export { randomPlayer } from './trial.ts';
