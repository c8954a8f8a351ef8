import type { CanvasHTMLAttributes } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Colours, coloursOf } from './colours.ts';
import { useRepaint } from './use-repaint.ts';

export interface Brush {
  /** Cleared, and scaled to the canvas's own units. */
  readonly context: CanvasRenderingContext2D;
  readonly colours: Colours;
  /** How many of those units make one pixel of the page. */
  readonly pixel: number;
}

export interface CanvasProps
  extends Omit<CanvasHTMLAttributes<HTMLCanvasElement>, 'width' | 'height'> {
  /** In any unit. */
  readonly width: number;
  readonly height: number;
  /** What it shows, for a screen reader. */
  readonly label: string;
  /** Called at every render. */
  paint(brush: Brush): void;
}

/** A sharp canvas, as large as the stage allows. `--beside` is any height that it must leave free. */
export function Canvas({ width, height, label, paint, ...rest }: CanvasProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  useRepaint(ref);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const { clientWidth } = canvas;
    if (clientWidth === 0) return;
    const scale = (clientWidth * devicePixelRatio) / width;
    const [across, down] = [Math.round(width * scale), Math.round(height * scale)];
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    if (canvas.width === across && canvas.height === down) context.reset();
    else Object.assign(canvas, { width: across, height: down });
    context.scale(scale, scale);
    paint({ context, colours: coloursOf(canvas), pixel: width / clientWidth });
  });
  const style = {
    display: 'block',
    marginInline: 'auto',
    aspectRatio: `${width} / ${height}`,
    width: `min(100%, (var(--stage-height) - var(--beside, 0px)) * ${width / height})`,
  };
  return <canvas ref={ref} role="img" aria-label={label} style={style} {...rest} />;
}

/** Where a pointer is on a `Canvas` of this width, in its units. */
export function pointOf(event: MouseEvent, width: number): { x: number; y: number } {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const scale = width / box.width;
  return { x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale };
}
