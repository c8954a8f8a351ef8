import type { StylesReport } from '@agon/analytics/report';
import { seatColour, useRepaint } from '@agon/engine/drawing';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { asTitle } from './exhibit.tsx';
import { LABEL_HEIGHT, placeLabels } from './labels.ts';

/** By cluster: a circle, a square, a triangle, a diamond, a cross and a triangle on its tip. */
const SHAPES = [
  'M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0',
  'M-5-5h10v10h-10z',
  'M0-6.5 6.5 5h-13z',
  'M0-7 7 0 0 7-7 0z',
  'M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z',
  'M0 6.5 6.5-5h-13z',
];
const MARGIN = 36;
const MOST_LABELS = 40;
const LONGEST_LABEL = 24;
/** With more bots than this, their shapes are drawn smaller. */
const CROWD = 150;

const shapeOf = (cluster: number) => ({ d: SHAPES[cluster], fill: seatColour(cluster) });

export function ClusterShape({ cluster }: { cluster: number }) {
  return (
    <svg class="cluster-shape" viewBox="-8 -8 16 16" aria-hidden="true">
      <path {...shapeOf(cluster)} />
    </svg>
  );
}

/** Versions and settings differ at the end, so it is the middle that goes. */
function shortened(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST_LABEL) return name;
  return `${letters.slice(0, 13).join('')}…${letters.slice(14 - LONGEST_LABEL).join('')}`;
}

export function StyleMap({ points, axes }: Pick<StylesReport, 'points' | 'axes'>) {
  const box = useRef<HTMLDivElement>(null);
  const [within, setWithin] = useState<HTMLElement | null>(null);
  useLayoutEffect(() => setWithin(box.current), []);
  useRepaint(box);
  return (
    <div class="style-map" ref={box}>
      {axes[1] && <p class="axis up">{asTitle(axes[1])}</p>}
      {within && <Scatter points={points} within={within} />}
      {axes[0] && <p class="axis across">{asTitle(axes[0])}</p>}
    </div>
  );
}

function extentOf(values: number[]) {
  const [least, greatest] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + greatest) / 2, span: greatest - least || Number.EPSILON };
}

function Scatter({ points, within }: Pick<StylesReport, 'points'> & { within: HTMLElement }) {
  const width = within.clientWidth;
  const [across, up] = [extentOf(points.map(({ x }) => x)), extentOf(points.map(({ y }) => y))];
  const scale = Math.min((width - 2 * MARGIN) / across.span, (440 - 2 * MARGIN) / up.span);
  const height = up.span > Number.EPSILON ? Math.max(280, scale * up.span + 2 * MARGIN) : 140;
  const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  ruler.font = `12px ${getComputedStyle(within).fontFamily}`;
  const placed = points.map((point) => ({
    ...point,
    x: width / 2 + scale * (point.x - across.middle),
    y: height / 2 - scale * (point.y - up.middle),
    width: ruler.measureText(shortened(point.name)).width + 4,
  }));
  const labels = placeLabels(placed, { width, height }, MOST_LABELS);
  const size = points.length > CROWD ? 0.6 : 1;
  return (
    <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label="A map of the bots by style">
      {labels.map((label, at) => {
        const { x, y, name } = placed[at];
        return (
          label && (
            <g key={name}>
              {label.lead && <line x1={x} y1={y} x2={label.lead.x} y2={label.lead.y} />}
              <text x={label.x + 2} y={label.y + LABEL_HEIGHT - 3.5}>
                {shortened(name)}
              </text>
            </g>
          )
        );
      })}
      {placed.map(({ name, x, y, cluster }) => (
        <path key={name} {...shapeOf(cluster)} transform={`translate(${x} ${y}) scale(${size})`}>
          <title>{name}</title>
        </path>
      ))}
    </svg>
  );
}
