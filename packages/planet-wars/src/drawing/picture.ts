// A moment of a match. Whoever looks at it, player 1 has seat 0, so that colours never swap.
import type { Referee, Seat } from '@agon/engine';
import type { Sight } from '@agon/engine/drawing';
import {
  type Fleet,
  HIDDEN,
  ME,
  type Owner,
  type Planet,
  type PlanetWars,
  type PublicView,
} from '../types.ts';
import { seenBy } from '../view.ts';

export type Picture = PublicView;

export const PLAYERS = [1, 2] as const;
export const playerAt = (seat: Seat): Owner => seat + 1;
export const seatOf = (player: Owner): Seat => player - 1;

export function seen({ seat, briefing, view }: Omit<Sight<PlanetWars>, 'publicView'>): Picture {
  const withTrueOwner = <T extends Planet | Fleet>(it: T): T => ({
    ...it,
    owner: seenBy(playerAt(seat), it.owner),
  });
  const { turn, planets, fleets } = view;
  return {
    ...briefing,
    turn,
    planets: planets.map(withTrueOwner),
    fleets: fleets.map(withTrueOwner),
  };
}

/** What fog hides from the first seat, the second sees. Both list fleets in the same order. */
export function whole(referee: Referee<PlanetWars>): Picture {
  const briefing = referee.briefing(0);
  const first = referee.view(0);
  if (!briefing.fog) return { ...briefing, ...first };
  const second = referee.view(1);
  const merge = <T extends Planet | Fleet>(own: readonly T[], other: readonly T[]) =>
    own.map((it, at) => (other[at].owner === ME ? { ...it, ships: other[at].ships } : it));
  return {
    ...briefing,
    turn: first.turn,
    planets: merge(first.planets, second.planets),
    fleets: merge(first.fleets, second.fleets),
  };
}

export interface Holdings {
  /** `HIDDEN` if any are. */
  readonly ships: number;
  readonly growth: number;
  readonly planets: number;
}

export function holdingsOf({ planets, fleets }: Picture, player: Owner): Holdings {
  const own = planets.filter(({ owner }) => owner === player);
  const forces = [...own, ...fleets.filter(({ owner }) => owner === player)];
  return {
    ships: forces.some(({ ships }) => ships === HIDDEN)
      ? HIDDEN
      : forces.reduce((sum, { ships }) => sum + ships, 0),
    growth: own.reduce((sum, { growth }) => sum + growth, 0),
    planets: own.length,
  };
}

export function scoresIn(picture: Picture): number[] | null {
  const scores = PLAYERS.map((player) => holdingsOf(picture, player).ships);
  return scores.includes(HIDDEN) ? null : scores;
}

/** Live frames bring the same sites in a new list each time. */
export function isSameMap({ sites }: Picture, other: Picture): boolean {
  return (
    sites === other.sites ||
    (sites.length === other.sites.length &&
      sites.every(({ x, y }, id) => x === other.sites[id].x && y === other.sites[id].y))
  );
}
