// Any plain data, laid out to be read.
import { useState } from 'preact/hooks';

const FIRST_SHOWN = 40;
const MOST_COLUMNS = 8;
const LONGEST_TEXT = 2000;
/** Deeper than this, a part is folded until it is asked for. */
const OPEN_DEPTH = 3;

const isSimple = (value: unknown) => typeof value !== 'object' || value === null;

function wordsFor(value: unknown): string {
  if (typeof value === 'number' && !Number.isInteger(value))
    return String(Number(value.toPrecision(4)));
  const text = String(value);
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text || '""';
}

const isShortList = (value: unknown) =>
  Array.isArray(value) && value.length <= MOST_COLUMNS && value.every(isSimple);

/** The fields of records that all have the same few, and so make a table. */
function columnsOf(rows: readonly unknown[]): string[] | undefined {
  if (rows.length < 2 || rows.some((row) => isSimple(row) || Array.isArray(row))) return undefined;
  const [first, ...others] = rows.map((row) => Object.keys(row as object));
  const isAlike = others.every((keys) => keys.join() === first.join());
  return isAlike && first.length <= MOST_COLUMNS ? first : undefined;
}

export function Data({ value, depth = 0 }: { value: unknown; depth?: number }) {
  const [shown, setShown] = useState(depth > OPEN_DEPTH ? 0 : FIRST_SHOWN);
  if (isSimple(value)) return <span class="datum">{wordsFor(value)}</span>;
  const entries = Object.entries(value as object);
  if (entries.length === 0) return <span class="muted">none</span>;
  const visible = entries.slice(0, shown);
  const more = entries.length > shown && (
    <button type="button" class="more" onClick={() => setShown(FIRST_SHOWN + 5 * shown)}>
      {entries.length - shown} more
    </button>
  );
  if (Array.isArray(value) && value.every(isSimple))
    return (
      <span class="datum">
        [{visible.map(([, item]) => wordsFor(item)).join(', ')}
        {more}]
      </span>
    );
  const columns = Array.isArray(value) && columnsOf(visible.map(([, row]) => row));
  if (columns)
    return (
      <div>
        <table class="data-table">
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{wordsFor(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {visible.map(([key, row]) => (
              <tr key={key}>
                {columns.map((column) => (
                  <td key={column}>
                    <Data value={row[column]} depth={depth + 1} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {more}
      </div>
    );
  if (Array.isArray(value) && value.every(isShortList))
    return (
      <span class="datum">
        {visible.map(([, list]) => `[${list.map(wordsFor).join(', ')}]`).join(' ')}
        {more}
      </span>
    );
  return (
    <div>
      <dl class="data">
        {visible.map(([key, item]) => (
          <div key={key}>
            <dt>{wordsFor(key)}</dt>
            <dd>
              <Data value={item} depth={depth + 1} />
            </dd>
          </div>
        ))}
      </dl>
      {more}
    </div>
  );
}
