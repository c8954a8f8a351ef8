import type { Control } from '@agon/engine/drawing';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Order, Owner, PlanetWars } from '../types.ts';
import { legalOrders, orderFor, type Share, shipsLeft, tripLength } from './orders.ts';
import type { Picture } from './picture.ts';

const AUTO_TURN_MS = 700;

export type Command = ReturnType<typeof useCommand>;

/** A person's orders for the turn. While the other side thinks, those for the next can be drawn up. */
export function useCommand(picture: Picture, player: Owner, control: Control<PlanetWars>) {
  const [wishes, setWishes] = useState<readonly Order[]>([]);
  const [given, setGiven] = useState({ turn: -1, orders: [] as readonly Order[] });
  const [chosen, setChosen] = useState<number | undefined>(undefined);
  const [share, setShare] = useState<Share>(0.5);
  const [isAuto, setAuto] = useState(false);

  const { isAsked, isOver, turn } = control;
  const sent = !isAsked && !isOver && given.turn === turn ? given.orders : [];
  const orders = isOver ? [] : legalOrders(picture, player, wishes);
  const left = (planet: number) => shipsLeft(picture, player, [...sent, ...orders], planet);
  const canLeave = (planet: number) => !isOver && left(planet) > 0;
  const source = chosen !== undefined && canLeave(chosen) ? chosen : undefined;

  function aimAt(planet: number | undefined) {
    if (source === undefined || planet === undefined || planet === source) return undefined;
    const order = orderFor(picture, [source, planet], left(source), share);
    return { order, turns: tripLength(picture, source, planet) };
  }

  function endTurn(): void {
    if (!isAsked) return;
    control.act(orders);
    setGiven({ turn, orders });
    setWishes([]);
  }

  // The timer must end the turn with the orders of that moment.
  const latest = useRef(endTurn);
  latest.current = endTurn;
  const isRunning = isAuto && isAsked && source === undefined;
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => latest.current(), AUTO_TURN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isRunning, turn]);

  return {
    player,
    control,
    orders,
    /** Those of this turn, once they can no longer be changed. */
    sent,
    source,
    share,
    setShare,
    isAuto,
    setAuto,
    left,
    canLeave,
    aimAt,
    endTurn,
    remove: (at: number) => setWishes(orders.toSpliced(at, 1)),
    grab(planet: number): boolean {
      if (canLeave(planet)) setChosen(planet);
      return canLeave(planet);
    },
    choose(planet: number | undefined): void {
      const aim = aimAt(planet);
      if (aim) setWishes([...orders, aim.order]);
      setChosen(
        source === undefined && planet !== undefined && canLeave(planet) ? planet : undefined,
      );
    },
  };
}
