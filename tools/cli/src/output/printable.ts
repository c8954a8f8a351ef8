// By a path of its own, because the arena's index would load the engine even for --help.
import { printable, printableLines } from '@agon/arena/printable';

export { printable, printableLines };

export function printJson(value: object): void {
  // These escapes are JSON's own, so the value does not change.
  console.log(JSON.stringify(value, null, 2).split('\n').map(printable).join('\n'));
}

/** Prints paragraphs with a blank line between them, leaving out the empty ones. */
export function printSections(...sections: string[]): void {
  console.log(sections.filter(Boolean).join('\n\n'));
}

/** News that is neither a result nor a warning. */
export function note(message: string): void {
  clearProgressLine();
  console.error(printable(message));
}

export function clearProgressLine(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\u001b[K');
}

export function warn(message: string): void {
  console.error(`warning: ${printable(message)}`);
}
