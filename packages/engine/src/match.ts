import type { Budget } from './bot.ts';
import { InputError } from './errors.ts';
import type { Game, GameTypes, Referee, Scenario, Seat } from './game.ts';
import { type Clock, seatEntrant } from './local-bot.ts';
import { describeMismatch } from './options.ts';
import { deriveSeed, type Seed } from './random.ts';
import { type Fault, lateAgain, type Note, type Replay } from './record.ts';
import { checkSeats, loadScenarios } from './scenario.ts';
import type { Answer, Entrant, SeatReport } from './seated-bot.ts';

export const DEFAULT_BUDGET: Budget = { steps: 2000 };
/** How often a match is played again after a failure of the host. */
const MAX_VOIDS = 2;

export interface MatchPlan<G extends GameTypes = GameTypes> {
  readonly game: Game<G>;
  /** By seat. */
  readonly players: readonly Entrant<G>[];
  readonly seed: Seed;
  /** Without it, the game's default options apply. */
  readonly scenario?: Scenario<G['options']>;
  readonly budget?: Budget;
  /** Times the bots that run in this process. */
  readonly clock?: Clock;
}

/** For callers whom no type checker has stopped. */
export function checkSeedAndBudget(seed: Seed, budget: Budget): void {
  if (typeof seed !== 'string') throw new InputError("The seed must be text, such as '1'.");
  if (
    !('ms' in budget
      ? budget.ms > 0 && budget.ms <= 1e9
      : budget.steps >= 1 && budget.steps <= 1e12)
  ) {
    throw new InputError('A budget is { steps } from 1 to 1e12, or { ms } above 0 and up to 1e9.');
  }
}

export function seedOfSeat(matchSeed: Seed, seat: Seat): Seed {
  return deriveSeed(matchSeed, 'bot', seat);
}

/** Plays one match. A bot's mistake is recorded as a fault; only a broken game makes this throw. */
export async function playMatch<G extends GameTypes>(plan: MatchPlan<G>): Promise<Replay<G>> {
  for (let voids = 0; ; voids++) {
    const replay = await playOnce(plan);
    if (voids === MAX_VOIDS || !replay.faults.some(({ kind }) => kind === 'host')) return replay;
  }
}

async function playOnce<G extends GameTypes>(plan: MatchPlan<G>): Promise<Replay<G>> {
  const { game, players, seed, clock } = plan;
  // Every seat is handed this, so none may change it.
  const budget = Object.freeze({ ...(plan.budget ?? DEFAULT_BUDGET) });
  checkSeedAndBudget(seed, budget);
  const scenario = plan.scenario ?? loadScenarios(game)[0];
  const seats = players.length;
  checkSeats(game, scenario, seats);
  const names = players.map((player) => player.name);
  const referee = game.start({ scenario, seats, seed, names });
  const actions: G['action'][][] = [];
  const faults: Fault[] = [];
  const notes: Note[] = [];
  const lateSeats = new Set<Seat>();
  let turn = 1;

  const bots = players.map((player, seat) => {
    // The copy keeps the note as it is now, and throws at the bot if it is not plain data.
    const note = (note: unknown) =>
      void notes.push({ seat, turn, note: JSON.parse(JSON.stringify(note) ?? 'null') });
    const briefing = referee.briefing(seat);
    return seatEntrant(
      player,
      { game, briefing, seat, seats, seed: seedOfSeat(seed, seat), budget, note },
      clock,
    );
  });

  for (let toAct = referee.toAct(); toAct.length > 0; toAct = referee.toAct()) {
    turn = actions.length + 1;
    if (turn > referee.turnLimit) {
      throw new Error(`${game.id} went on past its limit of ${referee.turnLimit} turns.`);
    }
    // One bot thinks at a time, so that a match needs one core and no bot slows another.
    const answers: (Answer | Promise<Answer>)[] = [];
    for (const seat of toAct) {
      const answer = bots[seat].ask(referee.view(seat), turn);
      answers.push(answer instanceof Promise && !bots[seat].isQuick ? await answer : answer);
    }
    const played: G['action'][] = new Array(toAct.length);
    for (let at = 0; at < toAct.length; at++) {
      const seat = toAct[at];
      const answer = answers[at];
      const verdict = judge(game, referee, seat, answer instanceof Promise ? await answer : answer);
      if ('kind' in verdict) {
        const isLate = verdict.kind === 'late';
        faults.push(
          isLate && lateSeats.has(seat)
            ? lateAgain(seat, turn)
            : { seat, turn, ...verdict, ...(await bots[seat].evidence()) },
        );
        if (isLate) lateSeats.add(seat);
        played[at] = referee.penalise(seat, verdict.kind, verdict.attempt);
      } else {
        played[at] = verdict.data;
      }
    }
    referee.play(played);
    actions.push(played);
  }

  const reports: SeatReport[] = [];
  for (const [seat, bot] of bots.entries()) {
    const hadFault = faults.some((fault) => fault.seat === seat && fault.kind !== 'late');
    reports.push(
      await bot.leave({ outcome: referee.outcome(), hadFault, view: () => referee.view(seat) }),
    );
  }
  return {
    game: { id: game.id, version: game.version },
    scenario,
    seed,
    players: names,
    roles: referee.roles,
    budget,
    actions,
    thinkMs: reports.map((report) => report.thinkMs),
    timing: reports.map((report) => report.timing),
    timeLimits: reports.map((report) => report.timeLimit ?? null),
    faults,
    notes: notes.filter((note) => note.turn <= actions.length),
    logs: reports.map((report) => report.log),
    outcome: referee.outcome(),
  };
}

/** The legal action that an answer holds, or what is wrong with it. */
export function judge<G extends GameTypes>(
  game: Game<G>,
  referee: Referee<G>,
  seat: Seat,
  answer: Answer,
): { data: G['action'] } | Pick<Fault, 'kind' | 'detail' | 'attempt'> {
  // Parsing also copies the action, so the bot cannot change it afterwards.
  const parsed = game.action.safeParse(answer.action);
  if (answer.fault !== null) {
    const partial = answer.action !== undefined && parsed.success ? { attempt: parsed.data } : {};
    return { kind: answer.fault, detail: answer.detail, ...partial };
  }
  if (!parsed.success) return { kind: 'malformed', detail: describeMismatch(parsed.error) };
  const detail = referee.objection(seat, parsed.data);
  return detail === null ? parsed : { kind: 'illegal', detail, attempt: parsed.data };
}
