// The phases of a tick, in their order.

import { Act } from '../actions.ts';
import { LAST_TICK } from '../limits.ts';
import { Overload, Work } from './allowance.ts';
import { runCollisionRules, runEdgeRules } from './collisions.ts';
import { coolDown, letWatchersLook } from './contacts.ts';
import { beginUpdate, removeDoomed, settleRestless } from './lifecycle.ts';
import {
  Ending,
  Flag,
  Head,
  has,
  ints,
  kindOf,
  Player,
  playerAt,
  Result,
  Turn,
  world,
} from './memory.ts';
import { runTimers } from './timers.ts';
import { takeTurn } from './turns.ts';

/** Plays a tick in the workspace, given an action for each player. */
export function playTick(actions: ArrayLike<number>): void {
  world.stamp = (world.stamp + 1) & 0x3fffffff;
  ints[Head.Allowance] = Math.min(Work.Most, ints[Head.Allowance] + Work.PerTick);
  try {
    moveAvatars(actions);
    if (ints[Head.FirstRestless] !== 0) settleRestless(true);
    updateSprites();
    world.turn = Turn.Effects;
    letWatchersLook();
    if (ints[Head.FirstTimer] !== 0) runTimers();
    if (ints[Head.HotEdges] !== 0) runEdgeRules();
    if (ints[Head.HotPairs] !== 0) runCollisionRules();
    if (ints[Head.FirstDoomed] !== 0) removeDoomed();
    if (ints[Head.FirstHot] !== 0) coolDown();
    if (ints[Head.Tick] >= ints[Head.CheckAt] && ints[Head.Ending] === Ending.None) {
      checkTerminations();
    }
    if (ints[Head.Tick] >= LAST_TICK) endWithoutWinner(Ending.LastTick);
  } catch (error) {
    if (!(error instanceof Overload)) throw error;
    endWithoutWinner(Ending.Overload);
  }
  world.turn = Turn.Avatars;
  ints[Head.Tick]++;
}

function moveAvatars(actions: ArrayLike<number>): void {
  for (let player = 0; player < world.book.players; player++) {
    const at = playerAt(player);
    const avatar = ints[at + Player.Avatar];
    if (actions[player] === Act.Escape) ints[Head.Ending] = Ending.Abandoned;
    if (avatar === 0 || has(avatar, Flag.Dead)) continue;
    const kind = kindOf(avatar);
    const action = kind.actions & (1 << actions[player]) ? actions[player] & 7 : Act.Nil;
    ints[at + Player.LastAction] = action;
    beginUpdate(avatar, kind);
    kind.behave(avatar, action);
  }
}

function updateSprites(): void {
  const { activeKinds } = world.book;
  for (let at = 0; at < activeKinds.length; at++) takeTurn(activeKinds[at]);
}

function checkTerminations(): void {
  const { terminations } = world.book;
  ints[Head.CheckAt] = LAST_TICK + 1;
  for (let at = 0; at < terminations.length; at++) {
    const { mutedAt, fires, decide } = terminations[at];
    if (ints[mutedAt] === 0 && fires()) {
      decide();
      ints[Head.Ending] = Ending.Termination;
      return;
    }
  }
}

export function endWithoutWinner(ending: Ending): void {
  if (ints[Head.Ending] !== Ending.None) return;
  ints[Head.Ending] = ending;
  for (let player = 0; player < world.book.players; player++) {
    ints[playerAt(player) + Player.Result] = Result.Loss;
  }
}
