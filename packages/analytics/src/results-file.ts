import { errorAtLine, InputError, quote } from '@agon/engine';
import Papa from 'papaparse';
import { Results } from './results.ts';

/** Headers for the two names and the first one's score, in lower case and without punctuation. */
const HEADERS = [
  ['playera', 'player1', 'white'],
  ['playerb', 'player2', 'black'],
  ['scorea', 'score1', 'score', 'result'],
];
const DELIMITERS = [',', ';', '\t', '|'];
const MAX_TITLE_LINES = 100;
const COMMENT = '#';

const SCORES = new Map([
  ['1', 1],
  ['0.5', 0.5],
  ['0', 0],
  ['1/2', 0.5],
  ['½', 0.5],
]);

interface Header {
  readonly line: number;
  /** Where in the text the rows start. */
  readonly end: number;
  readonly delimiter: string;
  readonly width: number;
  readonly columns: number[];
  readonly sampleColumn: number;
  readonly otherScoreColumn: number;
}

const bare = (header: string) => header.toLowerCase().replace(/[^a-z0-9]/g, '');

/** The first line that has the three columns, whatever separates them. Titles above it are skipped. */
function findHeader(text: string, path: string): Header {
  let end = 0;
  let closest = { line: 1, missing: HEADERS };
  for (const [index, content] of text.split('\n', MAX_TITLE_LINES).entries()) {
    end += content.length + 1;
    if (content.startsWith(COMMENT)) continue;
    for (const delimiter of DELIMITERS) {
      const names = (Papa.parse<string[]>(content, { delimiter }).data[0] ?? []).map(bare);
      const columns = HEADERS.map((aliases) =>
        names.indexOf(aliases.find((alias) => names.includes(alias)) ?? aliases[0]),
      );
      const line = index + 1;
      const missing = HEADERS.filter((_, at) => columns[at] < 0);
      if (missing.length < closest.missing.length) closest = { line, missing };
      if (missing.length > 0) continue;
      const twice = columns.find((column) => names.lastIndexOf(names[column]) !== column);
      if (twice !== undefined)
        throw errorAtLine(path, line, `two columns are named ${names[twice]}`);
      return {
        line,
        end,
        delimiter,
        width: names.length,
        columns,
        sampleColumn: names.indexOf('sampleid'),
        otherScoreColumn: names.findIndex((name) => name === 'scoreb' || name === 'score2'),
      };
    }
  }
  const lacking = closest.missing.map(([name]) => name.replace(/.$/, '_$&')).join(' or ');
  const cause = `no column is named ${lacking}; the header should read player_a,player_b,score_a`;
  throw errorAtLine(path, closest.line, cause);
}

function parseScore(cell: string): number | undefined {
  const plain = SCORES.get(cell);
  if (plain !== undefined) return plain;
  const sides = cell.split(/(?<!e)[-–—−:]/i).map((side) => {
    const text = side.trim().replace(',', '.');
    return SCORES.get(/^\d*\.?\d+(e[+-]?\d+)?$/i.test(text) ? String(Number(text)) : text);
  });
  const [own, other] = sides;
  if (sides.length === 1) return own;
  return sides.length === 2 && own !== undefined && other === 1 - own ? own : undefined;
}

/**
 * Reads a CSV file of games, as people and spreadsheets save it. `path` is what messages call the
 * file, and `warn` hears of anything that was read in a way that its writer may not have meant.
 */
export function parseResults(
  fileText: string,
  path = 'results',
  warn = (_message: string) => {},
): Results {
  const text = fileText
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^[ \t]+#/gm, COMMENT);
  const { line, end, delimiter, width, columns, sampleColumn, otherScoreColumn } = findHeader(
    text,
    path,
  );
  const isGame = (content: string) =>
    parseScore(content.split(delimiter)[columns[2]] ?? '') !== undefined;
  const early = text
    .split('\n', line - 1)
    .findIndex((title) => !title.startsWith(COMMENT) && isGame(title));
  if (early >= 0) throw errorAtLine(path, early + 1, 'this game comes before the header');
  // The CSV parser would take a quote that follows a space for part of the field.
  const body = text.slice(end).replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"');
  const results = new Results();
  const cleanNames = new Map<string, string>();
  const nameIn = (cell = '') => {
    let name = cleanNames.get(cell);
    if (name === undefined) {
      name = cell.trim().replace(/\s+/g, ' ').normalize();
      cleanNames.set(cell, name);
    }
    return name;
  };

  let rowStart = 0;
  const refuse = (cause: string) => {
    const lines = body.slice(rowStart).split('\n');
    const skipped = lines.findIndex((content) => !content.startsWith(COMMENT));
    return errorAtLine(path, line + body.slice(0, rowStart).split('\n').length + skipped, cause);
  };
  const addRow = (row: string[]) => {
    const a = nameIn(row[columns[0]]);
    const b = nameIn(row[columns[1]]);
    let scoreCell = row[columns[2]] ?? '';
    if (scoreCell.indexOf(COMMENT) > 0) {
      scoreCell = scoreCell.slice(0, scoreCell.indexOf(COMMENT));
      row.length = columns[2] + 1;
    }
    const score = parseScore(scoreCell);
    if (score === undefined) {
      const isBlank = row.every((cell) => cell.trim() === '');
      // Files that were joined end to end repeat their header.
      if (isBlank || columns.every((column, at) => HEADERS[at].includes(bare(row[column] ?? ''))))
        return;
    }
    if (row.length <= Math.max(...columns) || row.slice(width).some((cell) => cell.trim() !== '')) {
      throw refuse(
        `expected ${width} fields separated by ${quote(delimiter)}, found ${row.length}`,
      );
    }
    if (a === '' || b === '') throw refuse("a player's name is missing");
    if (a === b) throw refuse(`${quote(a)} cannot play itself`);
    if (score === undefined) {
      throw refuse(`the score must be 1, 0.5, 0, 1-0, 1/2-1/2 or 0-1, not ${quote(scoreCell)}`);
    }
    if (otherScoreColumn >= 0 && parseScore(row[otherScoreColumn] ?? '') !== 1 - score) {
      throw refuse('the two scores must add up to 1');
    }
    results.add(a, b, score, (sampleColumn >= 0 && row[sampleColumn]?.trim()) || undefined);
  };

  Papa.parse<string[]>(body, {
    delimiter,
    newline: '\n',
    comments: COMMENT,
    // The fast mode does not say where in the text it is.
    fastMode: false,
    step({ data, errors, meta }) {
      if (errors.length > 0)
        throw refuse('a quoted field is not closed, or goes on after its closing quote');
      addRow(data);
      rowStart = meta.cursor;
    },
  });

  if (results.games === 0) throw new InputError(`${path}: there are no games under the header`);
  warnOfDoubts(body, isGame, results.names, (doubt) => warn(`${path}: ${doubt}`));
  return results;
}

function warnOfDoubts(
  body: string,
  isGame: (line: string) => boolean,
  names: readonly string[],
  warn: (doubt: string) => void,
): void {
  const skippedGame = body.match(/^#.*/gm)?.find(isGame);
  if (skippedGame) {
    warn(
      `${quote(skippedGame)} was skipped as a comment. If it is a game, put the name in quotes.`,
    );
  }
  const byLooks = new Map<string, string>();
  for (const name of names) {
    const looks = name
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\p{C}|[.,;]$/gu, '');
    const twin = byLooks.get(looks);
    if (twin) warn(`${quote(twin)} and ${quote(name)} look alike, but are rated as two bots.`);
    byLooks.set(looks, name);
  }
}

/** One row of a CSV file. A cell that a spreadsheet would run as a formula is marked as text. */
export function formatCsvRow(cells: readonly (string | number)[]): string {
  return `${Papa.unparse([cells], { escapeFormulae: true })}\n`;
}
