// Tree search that asks a network, about many walks at a time.
import type { Budget, Encoder, GameTypes, Move, Random, SearchModel, Seat } from '@agon/engine';
import { Allowance } from '../look-ahead.ts';
import type { Choice } from '../mcts/choice.ts';
import type { MctsSettings } from '../mcts/settings.ts';
import { type Decision, TreeSearch } from '../mcts/tree-search.ts';
import { Walk } from '../mcts/walk.ts';
import type { Batch, Evaluator } from './evaluator.ts';
import { Oracle } from './oracle.ts';
import { chancesOf } from './scores.ts';

export interface Guidance {
  /** The policy is asked about a choice once that has been tried this often, and at the root. */
  readonly visits: number;
  /** The weight of the policy in exploring such a choice. 0 for none. */
  readonly priors: number;
  /** The temperature of those priors. Above 1, moves that the policy doubts get more tries. */
  readonly softness: number;
  /** Whether widening lets its moves in by the policy. */
  readonly order: boolean;
  /** Whether rollouts draw their moves from the policy. */
  readonly rollouts: boolean;
  /** The share of a leaf's value that is the network's. The rest is the model's. */
  readonly value: number;
  /** The most walks that are under way at a time. */
  readonly batch: number;
}

/** Advice to a choice comes late, so a search that needs nothing else stops for it this often. */
const WALKS_PER_ADVICE = 4;
/** A young tree has few leaves, so a round's walks are at most this share of the root's visits. */
const SHARE_UNDER_WAY = 0.5;
const FEWEST_WALKS = 8;

export class GuidedSearch<G extends GameTypes = GameTypes, State = unknown> extends TreeSearch<
  G,
  State
> {
  private readonly walks = [this.walk];
  private readonly oracle: Oracle<G, State>;
  private readonly referred: { choice: Choice; moves: Move[]; batch: Batch; row: number }[] = [];

  constructor(
    model: SearchModel<G, State>,
    seat: Seat,
    random: Random,
    settings: MctsSettings<State>,
    private readonly guidance: Guidance,
    encoder: Encoder<G, State>,
    evaluator: Evaluator,
  ) {
    super(model, seat, random, settings);
    this.oracle = new Oracle(encoder, evaluator, seat);
  }

  decide(view: G['view'], budget: Budget): Promise<Decision<G['action']>> {
    const allowance = new Allowance(budget);
    this.model.observe(view);
    return this.ponder(allowance);
  }

  /** Decides on the view that the model has last observed. */
  async ponder(allowance: Allowance): Promise<Decision<G['action']>> {
    this.begin(allowance);
    const { walk, root, guidance } = this;
    const toAct = this.model.toAct(walk.state);
    for (let seat = 0; toAct >> seat !== 0; seat++)
      if ((toAct & (1 << seat)) !== 0) this.refer(walk.choiceAt(root, seat), walk.state);
    await this.takeAdvice();

    const waitsForLeaves = guidance.value > 0 || guidance.rollouts;
    let roundMs = 0;
    do {
      const startMs = performance.now();
      const room = Math.max(FEWEST_WALKS, SHARE_UNDER_WAY * root.visits);
      if (waitsForLeaves) await this.walkTogether(Math.min(guidance.batch, room));
      else this.walkInTurn(Math.min(WALKS_PER_ADVICE * guidance.batch, room));
      if (this.referred.length > 0) await this.takeAdvice();
      roundMs = performance.now() - startMs;
    } while (allowance.lasts(roundMs));
    return this.conclude();
  }

  onChoice(choice: Choice, state: State): void {
    if (choice.tries >= this.guidance.visits) this.refer(choice, state);
  }

  private refer(choice: Choice, state: State): void {
    if (choice.isReferred) return;
    choice.isReferred = true;
    const { priors, order } = this.guidance;
    if ((priors === 0 && !order) || choice.listed.length === 1) return;
    const moves = [...choice.listed];
    const batch = this.oracle.evaluator.withMoves;
    const row = this.oracle.ask(batch, state, choice.seat, moves);
    this.referred.push({ choice, moves, batch, row });
  }

  private async takeAdvice(): Promise<void> {
    const { priors: pull, order: setsOrder, softness } = this.guidance;
    const temperature = softness * this.oracle.evaluator.policyScale;
    for (const { choice, moves, batch, row } of this.referred.splice(0)) {
      if (!batch.isDone) await batch.done;
      const chances = chancesOf(batch.policy(row), moves.length, temperature);
      choice.advise({
        pull,
        setsOrder,
        chances: new Map(moves.map((it, at) => [it, chances[at]])),
      });
    }
  }

  /** Each backs up before the next starts, as in a plain search. */
  private walkInTurn(count: number): void {
    const { walk, allowance } = this;
    for (let done = 0; done < count && (done === 0 || !allowance.isSpent); done++) {
      walk.descend(this.root);
      walk.rollOut(this.rolloutTurns);
      this.evaluate(walk);
      walk.backUp();
    }
  }

  private async walkTogether(count: number): Promise<void> {
    const { rollouts, value } = this.guidance;
    const walks: Walk<State>[] = [];
    while (walks.length < count && this.allowance.hasSteps) {
      this.walks[walks.length] ??= new Walk(this);
      const walk = this.walks[walks.length];
      walk.descend(this.root);
      if (!rollouts) walk.rollOut(this.rolloutTurns);
      walks.push(walk);
    }
    if (rollouts) await this.rollOutByPolicy(walks);
    for (const walk of walks) if (walk.toAct === 0 || value < 1) this.evaluate(walk);
    const unfinished = walks.filter(({ toAct }) => toAct !== 0);
    if (value > 0) await this.oracle.blendInValues(unfinished, value);
    for (const walk of walks) walk.backUp();
  }

  private async rollOutByPolicy(walks: readonly Walk<State>[]): Promise<void> {
    for (let turn = 0; turn < this.rolloutTurns && !this.allowance.isSpent; turn++) {
      const going = walks.filter(({ canGoOn }) => canGoOn);
      if (going.length === 0) return;
      await this.oracle.drawMoves(going, this.random);
      for (const walk of going) if (walk.canGoOn) walk.rollOn();
    }
  }
}
