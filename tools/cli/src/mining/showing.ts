// Reads replays for a network: first which of them have a use, and then their positions.
import { encodingsOf } from '@agon/bots/neural';
import { type Design, demonstrate, designOf, type Sampling } from '@agon/bots/training';
import { deriveSeed, type Game, resimulate, type Seat } from '@agon/engine';
import type { Opened } from './reader.ts';

/** Plain data, for any thread. */
export interface Interest {
  readonly encoding: string;
  /** Only the seats of this bot or person. */
  readonly player?: string;
  /** Only matches with these options. */
  readonly options: Readonly<Record<string, string>>;
}

export interface Showing extends Sampling {
  readonly design: Design;
}

const seatsOf = (players: readonly string[], { player }: Interest): Seat[] =>
  [...players.keys()].filter((seat) => player === undefined || players[seat] === player);

export type Survey = ReturnType<typeof survey>;

/** It plays again, and so checks, only a match that is of interest. */
export function survey({ game, replay, players }: Opened, interest: Interest) {
  const seats = seatsOf(players, interest);
  const options = (replay.scenario.options ?? {}) as Record<string, unknown>;
  const other = Object.keys(interest.options).find(
    (key) => String(options[key]) !== interest.options[key],
  );
  if (seats.length === 0 || other !== undefined) return { players, otherOption: other };

  let decisions = 0;
  const count = (toAct: readonly Seat[]) => {
    decisions += toAct.filter((seat) => seats.includes(seat)).length;
  };
  const [encoding] = encodingsOf(game, interest.encoding);
  const turns = resimulate(game, replay, count);
  const referee = turns.next().value as ReturnType<Game['start']>;
  const encoder = encoding.open(referee.briefing(seats[0]), seats[0]);
  for (const _ of turns);
  const { scenario, seed, roles, actions, outcome } = replay;
  return {
    players,
    match: {
      seed,
      decisions,
      /** The same for a match that repeats another, move for move. */
      course: deriveSeed(JSON.stringify([scenario.name, seats, roles, actions, outcome])),
      network: designOf(game, encoding, encoder, Boolean(roles)),
      maxMoves: encoder.model.maxMoves,
      maxItems: encoder.maxItems ?? 0,
    },
  };
}

export type Shown = ReturnType<typeof show>;

export function show(
  { game, replay, name, players }: Opened,
  interest: Interest,
  { design, ...sampling }: Showing,
) {
  const [encoding] = encodingsOf(game, interest.encoding);
  const seats = seatsOf(players, interest);
  return {
    name,
    seed: replay.seed,
    players,
    ...demonstrate({ game, encoding, design, replay, seats }, sampling),
  };
}
