import type { Game, GameTypes, Referee, Seat } from './game.ts';
import { describeMismatch } from './options.ts';
import type { Fault } from './record.ts';
import type { Answer } from './seated-bot.ts';

export type Verdict<Action> = { data: Action } | Pick<Fault, 'kind' | 'detail' | 'attempt'>;

/** Words, numbers and flags that a game's schema has passed. Most actions are one of a few such. */
const wellFormed = new WeakMap<object, Map<unknown, { data: unknown }>>();
const MOST_REMEMBERED = 1000;

const isSimple = (value: unknown) => typeof value !== 'object' || value === null;

/** Checks the answers of one match. */
export class Judge<G extends GameTypes> {
  private readonly known: Map<unknown, { data: G['action'] }>;

  constructor(
    private readonly game: Game<G>,
    private readonly referee: Referee<G>,
  ) {
    if (!wellFormed.has(game.action)) wellFormed.set(game.action, new Map());
    this.known = wellFormed.get(game.action) as Judge<G>['known'];
  }

  /** The legal action that an answer holds, or what is wrong with it. */
  verdictOn(seat: Seat, answer: Answer): Verdict<G['action']> {
    const { action } = answer;
    const parsed = (isSimple(action) && this.known.get(action)) || this.parse(action);
    if (answer.fault !== null) {
      const partial = action !== undefined && 'data' in parsed ? { attempt: parsed.data } : {};
      return { kind: answer.fault, detail: answer.detail, ...partial };
    }
    if (!('data' in parsed)) return parsed;
    const detail = this.referee.objection(seat, parsed.data);
    return detail === null ? parsed : { kind: 'illegal', detail, attempt: parsed.data };
  }

  /** Parsing also copies the action, so the bot cannot change it afterwards. */
  private parse(action: unknown): Verdict<G['action']> {
    const result = this.game.action.safeParse(action);
    if (!result.success) return { kind: 'malformed', detail: describeMismatch(result.error) };
    const parsed = { data: result.data };
    const isWorthKeeping =
      isSimple(action) && Object.is(action, parsed.data) && !Object.is(action, -0);
    if (isWorthKeeping && String(action).length < 100 && this.known.size < MOST_REMEMBERED) {
      this.known.set(action, parsed);
    }
    return parsed;
  }
}
