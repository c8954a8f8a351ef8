import type { Seat } from '@agon/engine';
import { coloursOf } from '@agon/engine/drawing';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Role } from './cast.ts';
import { UNKNOWN } from './picture.ts';
import { stampOf } from './stamp.ts';

const PIXELS = 72;

interface IconProps {
  readonly role: Role;
  readonly isGhost?: boolean;
  /** Whose colour it wears. */
  readonly seat?: Seat;
}

/** A type as it is on the board. Its name should stand beside it. */
export function Icon({ role, isGhost, seat }: IconProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const colour = seat === undefined ? undefined : coloursOf(canvas).seat(seat);
    const heading = role.heading === UNKNOWN ? null : role.heading;
    const pose = { width: PIXELS, height: PIXELS, heading, isGhost, colour };
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.reset();
    context.drawImage(stampOf({ ...role.look, scale: 1 }, pose), 0, 0);
  }, [role, isGhost, seat]);
  return <canvas ref={ref} class="gvgp-icon" width={PIXELS} height={PIXELS} />;
}
