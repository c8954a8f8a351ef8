// Small plots that lie in the rows of a table. Their figures are in the cells beside them.
import type { ComponentChildren } from 'preact';

/** Each differs in shape. The last three lie between two places, or from the start to one. */
type Shape = 'dot' | 'ring' | 'diamond' | 'tick' | 'band' | 'bar' | 'outline';

/** Places run from 0 to 1. Later marks lie on top, and a null one is left out. */
type Marks = Partial<Record<Shape, number | readonly [from: number, to: number] | null>>;

const percentOf = (place: number) => `${100 * Math.min(1, Math.max(0, place))}%`;

/** Turns values into places. */
export const scaleBetween = (least: number, greatest: number) => (value: number) =>
  greatest > least ? (value - least) / (greatest - least) : 0.5;

export function Track(marks: Marks) {
  return (
    <span class="track" aria-hidden="true">
      {Object.entries(marks).map(([shape, place]) => {
        if (place === null) return null;
        const [from, to] =
          typeof place === 'number' ? [0, place] : [Math.min(...place), Math.max(...place)];
        const style = { '--from': percentOf(from), '--to': percentOf(to) };
        return <span key={shape} class={`mark ${shape}`} style={style} />;
      })}
    </span>
  );
}

/** The heading of a column of tracks. */
function TrackHeading({ ticks = [] }: { ticks?: readonly string[] }) {
  return (
    <td class="tracks" aria-hidden="true">
      <span class="ticks">
        {ticks.map((tick) => (
          <span key={tick}>{tick}</span>
        ))}
      </span>
    </td>
  );
}

export const SHARE_TICKS = ['0%', '50%', '100%'];

/** What the shapes stand for. */
export function Key(words: Partial<Record<Shape, string | false>>) {
  return (
    <p class="key" aria-hidden="true">
      {Object.entries(words).map(
        ([shape, text]) =>
          text && (
            <span key={shape}>
              <Track {...{ [shape]: /band|bar|outline/.test(shape) ? 1 : 0.5 }} />
              {text}
            </span>
          ),
      )}
    </p>
  );
}

interface PlotTableProps {
  /** What the rows are. */
  readonly subject: string;
  readonly ticks?: readonly string[];
  /** The headings of the figures. */
  readonly columns: readonly string[];
  readonly children: ComponentChildren;
}

export function PlotTable({ subject, ticks, columns, children }: PlotTableProps) {
  return (
    <table
      class={columns.length > 3 ? 'plot-table many' : 'plot-table'}
      style={{ '--figures': columns.length }}
    >
      <thead>
        <tr>
          <th>{subject}</th>
          <TrackHeading ticks={ticks} />
          {columns.map((column) => (
            <th key={column} class="number">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

interface PlotRowProps {
  readonly name: ComponentChildren;
  readonly marks: Marks;
  readonly figures: readonly ComponentChildren[];
}

export function PlotRow({ name, marks, figures }: PlotRowProps) {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td class="tracks">
        <Track {...marks} />
      </td>
      {figures.map((figure, at) => (
        <td key={at} class="number">
          {figure ?? '–'}
        </td>
      ))}
    </tr>
  );
}
