import { pointOf } from '@agon/engine/drawing';
import { useRef } from 'preact/hooks';
import { type Point, trueDistance } from '../galaxy.ts';
import { planetAt } from './layout.ts';
import type { Lens } from './use-camera.ts';

/** A press that moves less than this is a click. */
const SLIP_PX = 6;

/** What a player does with planets. Empty space is `undefined`. */
export interface Hands {
  /** For a click, and for the end of a drag. */
  choose(planet: number | undefined): void;
  /** Starts a drag from a planet, if ships can leave it. */
  grab(planet: number): boolean;
}

interface Press {
  readonly planet?: number;
  kind: 'click' | 'drag' | 'pan';
  at: Point;
}

/** The handlers for a mouse, pen or finger on the map. */
export function usePointer(lens: Lens, point: (planet?: number) => void, hands?: Hands) {
  const press = useRef<Press | undefined>(undefined);
  const locate = (event: MouseEvent) => {
    const at = pointOf(event, lens.size.width);
    return { at, planet: planetAt(lens.discs, at) };
  };
  return {
    onPointerDown(event: PointerEvent) {
      if (!event.isPrimary || event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      press.current = { ...locate(event), kind: 'click' };
      point(press.current.planet);
    },
    onPointerMove(event: PointerEvent) {
      if (!event.isPrimary) return;
      const { at, planet } = locate(event);
      const held = press.current;
      if (held?.kind === 'click' && trueDistance(at, held.at) > SLIP_PX) {
        held.kind = held.planet !== undefined && hands?.grab(held.planet) ? 'drag' : 'pan';
      }
      if (held?.kind !== 'pan') return point(planet);
      lens.pan({ x: held.at.x - at.x, y: held.at.y - at.y });
      held.at = at;
    },
    onPointerUp(event: PointerEvent) {
      const held = press.current;
      if (!event.isPrimary || !held) return;
      press.current = undefined;
      const { planet } = locate(event);
      // A drag that ends where it began leaves the planet chosen, as a click would.
      const isMeant = held.kind === 'drag' ? planet !== held.planet : held.kind === 'click';
      if (isMeant) hands?.choose(planet);
    },
    onPointerCancel() {
      press.current = undefined;
    },
    onPointerLeave(event: PointerEvent) {
      // A finger cannot hover, so the planet that it last touched stays described.
      if (event.pointerType !== 'touch') point(undefined);
    },
    /** A pinch on a touchpad comes as the wheel with Ctrl. The wheel alone scrolls the page. */
    onWheel(event: WheelEvent) {
      if (!event.ctrlKey) return;
      event.preventDefault();
      lens.zoomBy(1.01 ** -Math.max(-30, Math.min(30, event.deltaY)), locate(event).at);
    },
  };
}
