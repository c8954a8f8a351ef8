import { printable } from './printable.ts';

export function printFindings(
  findings: readonly { check: string; result: string; detail?: string }[],
): void {
  for (const { check, result, detail } of findings) {
    console.log(printable(`${result.padEnd(8)}${check}`));
    for (const line of detail?.split('\n') ?? []) console.log(`          ${printable(line)}`);
  }
}
