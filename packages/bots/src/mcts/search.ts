import type { Budget, GameTypes } from '@agon/engine';
import { Allowance } from '../look-ahead.ts';
import { type Decision, TreeSearch } from './tree-search.ts';

const ITERATIONS_PER_CLOCK_READING = 4;

/** Monte Carlo tree search for one seat of one match, on any search model. */
export class Mcts<G extends GameTypes = GameTypes, State = unknown> extends TreeSearch<G, State> {
  decide(view: G['view'], budget: Budget): Decision<G['action']> {
    const allowance = new Allowance(budget);
    this.model.observe(view);
    this.begin(allowance);
    const { walk, root } = this;
    do {
      walk.descend(root);
      walk.rollOut(this.rolloutTurns);
      this.evaluate(walk);
      walk.backUp();
    } while (
      root.visits % ITERATIONS_PER_CLOCK_READING === 0 ? !allowance.isSpent : allowance.hasSteps
    );
    return this.conclude();
  }
}
