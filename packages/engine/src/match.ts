import type { Budget, Player } from './bot.ts';
import type { Game, GameTypes, Referee, Scenario, Seat } from './game.ts';
import { describeMismatch } from './options.ts';
import { deriveSeed, Random, type Seed } from './random.ts';
import type { Fault, Note, Replay } from './record.ts';
import { checkSeats, loadScenarios } from './scenario.ts';
import { type Answer, type Clock, SeatedBot, wallClock } from './seated-bot.ts';

export const DEFAULT_BUDGET: Budget = { steps: 2000 };

export interface MatchPlan<G extends GameTypes = GameTypes> {
  readonly game: Game<G>;
  /** By seat. */
  readonly players: readonly Player<G>[];
  readonly seed: Seed;
  /** Without it, the game's default options apply. */
  readonly scenario?: Scenario<G['options']>;
  readonly budget?: Budget;
  readonly clock?: Clock;
}

/** Plays one match. A bot's mistake is recorded as a fault; only a broken game makes this throw. */
export async function playMatch<G extends GameTypes>(plan: MatchPlan<G>): Promise<Replay<G>> {
  const { game, players, seed, budget = DEFAULT_BUDGET, clock = wallClock } = plan;
  const scenario = plan.scenario ?? loadScenarios(game)[0];
  const seats = players.length;
  checkSeats(game, scenario, seats);
  const referee = game.start({ scenario, seats, seed });
  const actions: G['action'][][] = [];
  const faults: Fault[] = [];
  const notes: Note[] = [];

  const bots = players.map((player, seat) => {
    const random = new Random(deriveSeed(seed, 'bot', seat));
    const note = (note: unknown) => void notes.push({ seat, turn: actions.length + 1, note });
    const context = { game, briefing: referee.briefing(seat), seat, seats, random, note };
    return new SeatedBot(player, context, budget, clock);
  });

  for (let toAct = referee.toAct(); toAct.length > 0; toAct = referee.toAct()) {
    const turn = actions.length + 1;
    if (turn > referee.turnLimit) {
      throw new Error(`${game.id} went on past its limit of ${referee.turnLimit} turns.`);
    }
    // One bot thinks at a time: they share a thread, so each would be charged for the other.
    const answers: Answer[] = [];
    for (const seat of toAct) {
      const answer = bots[seat].ask(referee.view(seat));
      answers.push(answer instanceof Promise ? await answer : answer);
    }
    const played = toAct.map((seat, at) => judge(game, referee, seat, turn, answers[at], faults));
    referee.play(played);
    actions.push(played);
  }

  return {
    game: { id: game.id, version: game.version },
    scenario,
    seed,
    players: players.map((player) => player.name),
    budget,
    actions,
    thinkMs: bots.map((bot) => bot.thinkMs),
    faults,
    notes,
    outcome: referee.outcome(),
  };
}

/** The action to play for an answer: the bot's own if it is legal, else the game's penalty. */
function judge<G extends GameTypes>(
  game: Game<G>,
  referee: Referee<G>,
  seat: Seat,
  turn: number,
  answer: Answer,
  faults: Fault[],
): G['action'] {
  let fault: Fault;
  if (answer.fault === null) {
    // Parsing also copies the action, so the bot cannot change it afterwards.
    const parsed = game.action.safeParse(answer.action);
    if (parsed.success) {
      const detail = referee.objection(seat, parsed.data);
      if (detail === null) return parsed.data;
      fault = { seat, turn, kind: 'illegal', detail, attempt: parsed.data };
    } else {
      fault = { seat, turn, kind: 'malformed', detail: describeMismatch(parsed.error) };
    }
  } else {
    fault = { seat, turn, kind: answer.fault, detail: answer.detail };
  }
  faults.push(fault);
  return referee.penalise(seat, fault.kind, fault.attempt);
}
