// Plays the matches that it is sent.
import {
  closeEntrants,
  type Entrant,
  messageOf,
  type Note,
  playMatch,
  type Referee,
} from '@agon/engine';
import { builtInPlayer } from '../bot-spec.ts';
import { ProcessPlayer, type Program } from '../host/process-player.ts';
import { type Call, inBatches, type PackedCalls, packCalls, type Return } from '../remote/calls.ts';
import { Relay, RemotePlayer } from '../remote/remote-player.ts';
import type { Library } from '../server/library.ts';
import { type Played, packReplay, resultOf, type StoredMatch } from '../store/matches.ts';
import { seatsOf, summarise } from '../summary.ts';
import { type LocalSetup, Setups } from './setups.ts';
import { emit } from './thread.ts';

/** Each may have processes that it keeps between matches. */
const MOST_IDLE_PROGRAMS = 8;
const MOST_IDLE_OTHERS = 4000;
const FRAME_MS = 50;

export interface Contestant {
  readonly id: number;
  readonly name: string;
  /** A built-in bot has a spec, a built one a program, and a connected one neither. */
  readonly spec?: string;
  readonly program?: Program;
  /** Tells a program from an earlier build of the same bot. */
  readonly build?: number;
  readonly wantsHints?: boolean;
}

export interface Order {
  readonly setup: string;
  readonly matches: readonly StoredMatch[];
  readonly contestants: ReadonlyMap<number, Contestant>;
  /** By match, whether anyone is watching. It is shared, since a match may never yield. */
  readonly watched: Uint8Array;
}

export type Attempt = Played | { readonly id: number; readonly error: string };

export interface Frame {
  readonly match: number;
  readonly turn: number;
  readonly view: unknown;
}

export type PlayerEvent = { readonly frame: Frame } | { readonly calls: PackedCalls };
export type PlayerApi = ReturnType<typeof openPlayer>;

type Setup = Awaited<ReturnType<Setups['get']>>;

export function openPlayer(library: Library) {
  const setups = new Setups(library);
  const relay = new Relay(inBatches<Call>((calls) => emit({ calls: packCalls(calls) })));
  const [programs, others] = [new Bench(MOST_IDLE_PROGRAMS), new Bench(MOST_IDLE_OTHERS)];

  const create = (
    { id, name, spec, program }: Contestant,
    { rules, limits, connected }: Setup,
  ): Entrant => {
    if (program) return new ProcessPlayer(name, program, rules, limits);
    if (spec === undefined) return new RemotePlayer({ id, name, ...connected }, relay);
    return builtInPlayer(name, spec, library.botsFor(rules), rules);
  };

  const play = async (order: Order, at: number): Promise<Played> => {
    const setup = await setups.get(order.setup);
    const { rules: game, budget } = setup;
    const match = order.matches[at];
    const { id, seed } = match;
    const scenario = setup.scenarios[match.scenario];
    const slot = {
      game,
      scenario,
      fixture: { ...match, round: 0 },
      match: id,
      isTable: setup.sides > 2,
    };
    const places = seatsOf(slot).seated.map((bot) => {
      const contestant = order.contestants.get(bot) as Contestant;
      // A process that has seen a hidden map never plays where its log or its moves are shown.
      const key = [setup.hash, bot, contestant.build, match.isHidden].join();
      const place = (contestant.program ? programs : others).take(key, () =>
        create(contestant, setup),
      );
      if (place.player instanceof RemotePlayer)
        place.player.wantsHints = contestant.wantsHints === true;
      return place;
    });
    let last: Referee | undefined;
    let shownAt = Number.NEGATIVE_INFINITY;
    const onTurn = (referee: Referee, turn: number) => {
      last = referee;
      if (match.isHidden || !Atomics.load(order.watched, at)) return;
      if (performance.now() - shownAt < FRAME_MS && referee.toAct().length > 0) return;
      shownAt = performance.now();
      emit({ frame: { match: id, turn, view: referee.publicView?.() ?? null } });
    };
    try {
      const startedAt = performance.now();
      const players = places.map(({ player }) => player);
      const paceMs = setup.paceMs ?? undefined;
      const replay = await playMatch({ game, players, scenario, seed, budget, paceMs, onTurn });
      const failure = replay.faults.find(({ kind }) => kind === 'host');
      if (failure) throw new Error(failure.detail);
      const result = resultOf(summarise(slot, replay, last as Referee), replay.outcome.scores);
      const notes = notesWithin(replay.notes, 1024 * setup.limits.logKiB);
      const wallMs = Math.ceil(performance.now() - startedAt);
      return {
        id,
        result: { ...result, wallMs },
        replay: packReplay({ ...replay, notes }),
      };
    } finally {
      for (const place of places) place.users--;
    }
  };

  return {
    learn: (setup: LocalSetup) => setups.add(setup),
    receive(answers: readonly Return[]) {
      for (const answer of answers) relay.receive(answer);
    },
    async play(order: Order): Promise<Attempt[]> {
      const attempts: Attempt[] = [];
      for (const [at, { id }] of order.matches.entries())
        attempts.push(
          await play(order, at).catch((error) => ({ id, error: error?.stack ?? messageOf(error) })),
        );
      return attempts;
    },
  };
}

/** A ladder never ends, so a seat's notes have the same limit as its log. */
function notesWithin(notes: readonly Note[], mostCharacters: number): Note[] {
  const used: number[] = [];
  return notes.flatMap((it) => {
    const before = used[it.seat] ?? 0;
    if (before > mostCharacters) return [];
    used[it.seat] = before + JSON.stringify(it.note).length;
    return used[it.seat] > mostCharacters
      ? { ...it, note: '[this note and the rest were dropped]' }
      : it;
  });
}

/** Keeps the players that were used last. */
class Bench {
  private readonly places = new Map<string, { readonly player: Entrant; users: number }>();

  constructor(private readonly size: number) {}

  take(key: string, create: () => Entrant) {
    const place = this.places.get(key) ?? { player: create(), users: 0 };
    place.users++;
    this.places.delete(key);
    this.places.set(key, place);
    for (const [oldKey, { player, users }] of this.places) {
      if (this.places.size <= this.size) break;
      if (users === 0 && this.places.delete(oldKey)) void closeEntrants([player]);
    }
    return place;
  }
}
