// A kind's turn in a tick: its instances are updated one after another, oldest first.
import type { Behaviour, Kind } from './kind.ts';
import { beginUpdate } from './lifecycle.ts';
import { Fixed, ints, List, nextOf, world } from './memory.ts';

export function takeTurn(kind: Kind): void {
  const first = ints[kind.list + List.First];
  if (first === 0) return;
  world.turn = kind.turn;
  // Those that the kind creates of its own kind wait for the next tick.
  ints[Fixed.LastInTurn] = ints[kind.list + List.Last];
  if (!kind.isPassive) beginUpdate(first, kind);
  kind.behave(first, 0);
}

/** Begins the update of the sprite after this one, and returns it. 0 at the end. */
export function nextInTurn(sprite: number, kind: Kind): number {
  if (sprite === ints[Fixed.LastInTurn]) return 0;
  if (!kind.isPassive) beginUpdate(nextOf(sprite), kind);
  return nextOf(sprite);
}

/** The common classes write this loop themselves, which spares them a call for each sprite. */
export function each(kind: Kind, update: (sprite: number) => void): Behaviour {
  return (first) => {
    for (let sprite = first; sprite !== 0; sprite = nextInTurn(sprite, kind)) update(sprite);
  };
}
