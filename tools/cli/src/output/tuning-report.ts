import type { Dial, Values } from '@agon/bots/tuning';
import { describeEstimate } from '../commands/compare.ts';
import type { Check } from '../tuning/final-checks.ts';
import { printable } from './printable.ts';
import { bold, table } from './table.ts';

export function dialsTable(dials: readonly Dial[], values: Values): string {
  return table(dials, [
    { title: 'Number', left: true, cell: ({ name }) => name },
    { title: 'Range', cell: ({ low, high }) => `${low}..${high}` },
    { title: 'Start', cell: ({ start }) => start },
    { title: 'Tuned', cell: ({ name }) => values[name] },
  ]);
}

export function describeChecks(checks: readonly Check[]): string {
  if (checks.length === 0) return 'The result was not checked, so it may be no gain.';
  const lines = checks.map((check) => {
    const { against, verdict, matches, test } = check;
    const sentence = {
      stronger: `The tuned bot is stronger than ${against}.`,
      weaker: `The tuned bot is weaker than ${against}.`,
      'not-stronger': `The tuned bot is not stronger than ${against}: any gain is under ${test.elo1} Elo.`,
      undecided: `Undecided against ${against} after ${matches} matches. \`agon compare\` can play more.`,
    }[verdict];
    return `${bold(printable(sentence))}\n${describeEstimate(check)}`;
  });
  return lines.join('\n');
}
