import type { Budget, GameTypes, Move, Random, SearchModel, Seat } from '@agon/engine';
import { Allowance, type RolloutPolicy, usualRollout } from '../look-ahead.ts';
import { type Arm, Choice, drawAmongEquals } from './choice.ts';
import { MoveSet } from './move-set.ts';
import { TreeNode } from './node.ts';
import type { Evaluation, MctsSettings } from './settings.ts';

/** A tree stops growing after this many iterations, which keeps it within about 200 MiB. */
const MAX_TREE_VISITS = 300_000;
const ITERATIONS_PER_CLOCK_READING = 4;

export interface Decision<Action> {
  readonly action: Action;
  /** The seat's expected value, from 0 to 1. */
  readonly value: number;
  readonly iterations: number;
  readonly steps: number;
  /** Iterations that the root had from earlier decisions. */
  readonly reused: number;
  /** The best few, most visited first. */
  readonly candidates: readonly { action: Action; visits: number; value: number }[];
}

function descend(node: TreeNode | undefined, key: number, mayGrow: boolean) {
  return mayGrow ? node?.child(key) : node?.children?.get(key);
}

/** Monte Carlo tree search for one seat of one match, on any search model. */
export class Mcts<G extends GameTypes = GameTypes, State = unknown> {
  private readonly state: State;
  private readonly rolloutTurns: number;
  private readonly rolloutMove: RolloutPolicy<State>;
  private readonly estimate: Evaluation<State>;
  private root = new TreeNode();
  private lastMove: Move = 0;
  private allowance = new Allowance({ steps: 0 });

  // Scratch space of one iteration.
  private readonly listed: Int32Array;
  private readonly moves: Int32Array;
  private readonly values: Float64Array;
  private readonly pathChoices: Choice[] = [];
  private readonly pathArms: Arm[] = [];
  private readonly playedLater = new MoveSet();

  constructor(
    private readonly model: SearchModel<G, State>,
    private readonly seat: Seat,
    private readonly random: Random,
    private readonly settings: MctsSettings<State>,
  ) {
    this.state = model.createState();
    this.listed = new Int32Array(model.maxMoves);
    this.moves = new Int32Array(model.seats);
    this.values = new Float64Array(model.seats);
    this.rolloutTurns = settings.depth ?? model.rolloutTurns ?? Number.POSITIVE_INFINITY;
    this.rolloutMove = settings.rollout ?? usualRollout(model);
    this.estimate = settings.evaluate ?? model.evaluate.bind(model);
  }

  decide(view: G['view'], budget: Budget): Decision<G['action']> {
    const { model, state, seat, random } = this;
    const allowance = new Allowance(budget);
    model.observe(view);
    model.sample(state, random);
    const root = (this.settings.reuse && this.reusableRoot()) || new TreeNode();
    const reused = root.visits;
    this.root = root;
    this.allowance = allowance;

    do this.iterate();
    while (
      root.visits % ITERATIONS_PER_CLOCK_READING === 0 ? !allowance.isSpent : allowance.hasSteps
    );

    model.sample(state, random);
    const ranking = this.choiceAt(root, seat).ranking();
    const simultaneous = model.toAct(state) !== 1 << seat && !this.settings.foreseesOthers;
    const chosen = simultaneous ? drawAmongEquals(ranking, random) : ranking[0];
    this.lastMove = chosen.move;
    return {
      action: model.toAction(state, seat, chosen.move),
      value: chosen.mean,
      iterations: root.visits - reused,
      steps: allowance.steps,
      reused,
      candidates: ranking.slice(0, 3).map(({ move, visits, mean }) => ({
        action: model.toAction(state, seat, move),
        visits,
        value: mean,
      })),
    };
  }

  private reusableRoot(): TreeNode | undefined {
    const { model, root, seat } = this;
    if (root.visits >= MAX_TREE_VISITS) return undefined;
    if (model.exact) {
      const hash = model.hash(this.state);
      for (const child of root.children?.values() ?? []) {
        const found = child.findNextDecision(seat, hash);
        if (found) return found;
      }
      return undefined;
    }
    // A sample cannot show what the others played, so only a seat that plays alone knows its node.
    return model.seats === 1 ? root.children?.get(this.lastMove) : undefined;
  }

  private iterate(): void {
    const { model, state, random, moves, root, pathChoices, pathArms } = this;
    const { foreseesOthers } = this.settings;
    const mayGrow = root.visits < MAX_TREE_VISITS;
    model.sample(state, random);
    let node: TreeNode | undefined = root;
    let depth = 0;
    let toAct = model.toAct(state);

    while (node && toAct !== 0 && this.allowance.hasSteps) {
      const expands: boolean = node === root || (mayGrow && node.visits >= this.settings.expand);
      node.visits++;
      if (!node.choices && !expands) break;
      const here: TreeNode = node;
      for (let seat = 0; toAct >> seat !== 0; seat++) {
        if ((toAct & (1 << seat)) === 0) continue;
        if (foreseesOthers && seat !== this.seat) {
          moves[seat] = this.rolloutMove(state, seat, random);
        } else {
          const choice = this.choiceAt(here, seat);
          const arm = choice.select(random);
          moves[seat] = arm.move;
          pathChoices[depth] = choice;
          pathArms[depth++] = arm;
        }
        if (!model.news) node = descend(node, moves[seat], mayGrow);
      }
      toAct = this.step();
      if (model.news) node = descend(node, model.news(state), mayGrow);
    }

    this.rollOut(toAct);

    while (depth-- > 0) {
      const choice = pathChoices[depth];
      const value = this.values[choice.seat];
      choice.update(pathArms[depth], value);
      if (this.settings.rave > 0) {
        this.playedLater.add(choice.seat, pathArms[depth].move);
        choice.updateRave(this.playedLater, value);
      }
    }
  }

  /** Plays on by the rollout policy, and leaves each seat's value in `values`. */
  private rollOut(firstToAct: number): void {
    const { state, random, moves, playedLater } = this;
    const usesRave = this.settings.rave > 0;
    playedLater.clear();
    let toAct = firstToAct;
    for (let turn = 0; turn < this.rolloutTurns && toAct !== 0 && this.allowance.hasSteps; turn++) {
      for (let seat = 0; toAct >> seat !== 0; seat++) {
        if ((toAct & (1 << seat)) === 0) continue;
        moves[seat] = this.rolloutMove(state, seat, random);
        if (usesRave) playedLater.add(seat, moves[seat]);
      }
      toAct = this.step();
    }
    if (toAct === 0) this.model.evaluate(state, this.values);
    else this.estimate(state, this.values);
  }

  private step(): number {
    this.allowance.steps++;
    this.model.step(this.state, this.moves, this.random);
    return this.model.toAct(this.state);
  }

  /** The seat's choice at the node, offered the moves that are legal in the present sample. */
  private choiceAt(node: TreeNode, seat: Seat): Choice {
    const { model, state } = this;
    if (!node.choices) {
      node.choices = new Array(model.seats);
      if (model.exact) node.hash = model.hash(state);
    }
    let choice = node.choices[seat];
    if (choice && model.exact) return choice;
    choice ??= new Choice(seat, this.settings, this.random.bits());
    node.choices[seat] = choice;
    const count = model.listMoves(state, seat, this.listed);
    choice.offer(this.listed, count, model.ranksMoves ?? false);
    return choice;
  }
}
