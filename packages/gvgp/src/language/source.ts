import { InputError, type TextFile, unknownName } from '@agon/engine';
import { MAX_WARNINGS } from '../limits.ts';

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface Word extends Position {
  readonly text: string;
}

/** A file that is being read, and what there is to say about it. */
export class Source {
  readonly lines: readonly string[];
  readonly warnings = new Set<string>();
  private readonly path: string;
  /** Each subtype meets an inherited name again, and finding the nearest is slow. */
  private readonly reported = new Set<string>();

  constructor({ path, text }: Pick<TextFile, 'path' | 'text'>) {
    this.path = path;
    const lines = text.replace(/^\uFEFF/, '').split(/\r\n|\n|\r/);
    this.lines = lines.at(-1) === '' ? lines.slice(0, -1) : lines;
  }

  error(at: Position, cause: string): InputError {
    return new InputError(this.locate(at, cause));
  }

  unknown(kind: string, word: Word, known: Iterable<string>): InputError {
    return this.error(word, unknownName(kind, word.text, [...known]).message);
  }

  warn(at: Position, cause: string): void {
    this.note(this.locate(at, cause));
  }

  /** Takes a warning that has its position already. */
  note(warning: string): void {
    if (this.warnings.size < MAX_WARNINGS) this.warnings.add(warning);
  }

  /** Without the list of all known names, which would drown a page of warnings. */
  warnUnknown(kind: string, word: Word, known: Iterable<string>, outcome: string): void {
    const place = this.locate(word, kind);
    if (this.warnings.size >= MAX_WARNINGS || this.reported.has(place)) return;
    this.reported.add(place);
    const { message } = unknownName(kind, word.text, [...known]);
    this.warn(word, `${message.replace(/\? Known: .*$/s, '?')} ${outcome}`);
  }

  private locate({ line, column }: Position, cause: string): string {
    return `${this.path}:${line}:${column}: ${cause}`;
  }
}
