// Learning curves, as a table and as a picture.
import { formatCsvRows } from '@agon/analytics';
import type { Generation } from '@agon/bots/training';

interface Curve {
  readonly column: string;
  readonly title: string;
  of(point: Generation): number | undefined;
}

const CURVES: readonly Curve[] = [
  { column: 'gate_mark', title: 'Mark at the gate', of: (it) => it.verdict?.mark },
  { column: 'result', title: 'Result in practice', of: (it) => it.result },
  { column: 'score', title: 'Score in practice', of: (it) => it.score },
  { column: 'policy_loss', title: 'Loss of the policy', of: (it) => it.policyLoss },
  { column: 'agreement', title: 'Its best move was the one chosen', of: (it) => it.agreement },
  { column: 'value_loss', title: 'Squared error of the value', of: (it) => it.valueLoss },
  { column: 'belief_loss', title: 'Squared error of the beliefs', of: (it) => it.beliefLoss },
];

const short = (value: number, digits = 3) => Number(value.toPrecision(digits));

export function curvesAsCsv(points: readonly Generation[]): string {
  const header = [
    'generation',
    'seconds',
    'games',
    'examples',
    'passed',
    ...CURVES.map((it) => it.column),
  ];
  const rows = points.map((point) => [
    point.generation,
    short(point.seconds, 6),
    point.games,
    point.examples,
    point.verdict ? Number(point.verdict.isBetter) : '',
    ...CURVES.map((curve) => curve.of(point)).map((it) => (it === undefined ? '' : short(it, 5))),
  ]);
  return formatCsvRows([header, ...rows]);
}

const PANEL = { width: 360, height: 200, left: 56, right: 16, top: 34, bottom: 34 };
const COLUMNS = 3;
const STYLE = `svg{background:#fff;font:12px system-ui,sans-serif;fill:#555}.title{font-weight:600;fill:#111}
.grid{stroke:#ddd}polyline{fill:none;stroke:#2563eb;stroke-width:1.5}circle{stroke:#2563eb;fill:#2563eb}.failed{fill:#fff}`;

function panelOf(curve: Curve, points: readonly Generation[], place: number): string {
  const { width, height, left, right, top, bottom } = PANEL;
  const values = points.map((point) => curve.of(point) as number);
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  const end = points[points.length - 1].seconds;
  const xOf = (seconds: number) => short(left + ((width - left - right) * seconds) / end, 4);
  const yOf = (value: number) =>
    short(top + (height - top - bottom) * (high > low ? (high - value) / (high - low) : 0.5), 4);
  const spots = points.map(({ seconds }, at) => [xOf(seconds), yOf(values[at])]);
  const levels = [...new Set([low, (low + high) / 2, high])].map(
    (level) =>
      `<path class="grid" d="M${left} ${yOf(level)}H${width - right}"/><text x="${left - 6}" y="${yOf(level) + 4}" text-anchor="end">${short(level)}</text>`,
  );
  const times = [0, end / 2, end].map(
    (seconds, at) =>
      `<text x="${xOf(seconds)}" y="${height - 14}" text-anchor="${['start', 'middle', 'end'][at]}">${short(seconds / 60, 2)} min</text>`,
  );
  const isGate = curve === CURVES[0];
  const dots = (isGate || spots.length === 1 ? spots : []).map(
    ([x, y], at) =>
      `<circle cx="${x}" cy="${y}" r="3.5"${isGate && !points[at].verdict?.isBetter ? ' class="failed"' : ''}/>`,
  );
  return `<g transform="translate(${width * (place % COLUMNS)} ${height * Math.floor(place / COLUMNS)})">
<text class="title" x="${left}" y="20">${curve.title}${isGate ? ' (filled: passed)' : ''}</text>
${levels.join('')}${times.join('')}<polyline points="${spots.join(' ')}"/>${dots.join('')}</g>`;
}

/** A panel for each curve that has something to show. The result of self-play is always a half. */
export function curvesAsSvg(points: readonly Generation[]): string {
  const panels = CURVES.map((curve) => ({
    curve,
    known: points.filter((it) => curve.of(it) !== undefined),
  }))
    .filter(({ curve, known }) => known.some((it) => curve === CURVES[0] || curve.of(it) !== 0.5))
    .map(({ curve, known }, place) => panelOf(curve, known, place));
  const [width, height] = [
    COLUMNS * PANEL.width,
    Math.ceil(panels.length / COLUMNS) * PANEL.height,
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><title>Learning curves</title>
<style>${STYLE}</style>\n${panels.join('\n')}</svg>\n`;
}
