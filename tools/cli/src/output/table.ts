import colours from 'picocolors';
import stringWidth from 'string-width';
import { printable } from './printable.ts';

export interface Column<Row> {
  readonly title: string;
  /** Numbers go to the right, which is the default. */
  readonly left?: boolean;
  cell(row: Row, index: number): string | number;
}

export const { bold, dim } = colours.createColors(process.stdout.hasColors?.() ?? false);

/** Aligned columns. If none has a title, there is no header. */
export function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string {
  const titled = columns.some((column) => column.title !== '');
  const padded = columns.map((column) => {
    const cells = rows.map((row, index) => String(column.cell(row, index)));
    const texts = (titled ? [column.title, ...cells] : cells).map(printable);
    const widths = texts.map((text) => (/^[ -~]*$/.test(text) ? text.length : stringWidth(text)));
    const widest = widths.reduce((most, width) => Math.max(most, width), 0);
    return texts.map((text, line) => {
      const gap = ' '.repeat(widest - widths[line]);
      return column.left ? text + gap : gap + text;
    });
  });
  return padded[0]
    .map((_, line) =>
      padded
        .map((cells) => cells[line])
        .join('  ')
        .trimEnd(),
    )
    .map((text, line) => (titled && line === 0 ? bold(text) : text))
    .join('\n');
}

/** Indented terms, each with a meaning that is wrapped to the terminal's width. */
export function definitions(rows: readonly (readonly [term: string, meaning: string])[]): string {
  const room = Math.max(
    30,
    (process.stdout.columns ?? 200) - Math.max(...rows.map(([term]) => term.length)) - 5,
  );
  const lines = rows.flatMap(([term, meaning]) =>
    (meaning.match(new RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S+`, 'g')) ?? ['']).map(
      (part, at) => [at === 0 ? `  ${term}` : '', part],
    ),
  );
  return table(
    lines,
    [0, 1].map((column) => ({ title: '', left: true, cell: (line: string[]) => line[column] })),
  );
}
