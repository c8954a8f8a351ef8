import { resolve } from 'node:path';
import { describeMismatch, InputError, unknownName } from '@agon/engine';
import { program } from 'commander';
import { ZodError } from 'zod';
import { gvgpSuite } from './gvgp.ts';
import { planetWarsSuite } from './planet-wars.ts';
import { planetWarsBotsSuite } from './planet-wars-bots.ts';
import { resistanceSuite } from './resistance.ts';
import { sprtSuite } from './sprt.ts';
import { Difference, type Suite } from './suite.ts';
import { readEpisodes } from './traces.ts';

const SUITES = new Map<string, Suite>([
  ['planet-wars', planetWarsSuite],
  ['planet-wars-bots', planetWarsBotsSuite],
  ['gvgp', gvgpSuite],
  ['resistance', resistanceSuite],
  ['sprt', sprtSuite],
]);

function describeFailure(error: unknown): string {
  if (error instanceof ZodError) return `not a trace: ${describeMismatch(error)}`;
  if (error instanceof SyntaxError) return `not JSON: ${error.message}`;
  if (error instanceof Difference) return error.message;
  throw error;
}

function run(name: string, flags: { data: string; traces: string }): void {
  const suite = SUITES.get(name);
  if (!suite) throw unknownName('suite', name, [...SUITES.keys()]);
  // npm runs scripts from the root, wherever it was called.
  const [data, traces] = [flags.data, flags.traces].map((path) =>
    resolve(process.env.INIT_CWD ?? '.', path),
  );
  const counts = { passed: 0, failed: 0, irrelevant: 0 };
  const skipped = new Map<string, number>();
  for (const episode of readEpisodes(traces)) {
    try {
      const verdict = suite(JSON.parse(episode.json), data);
      if (typeof verdict === 'string') counts[verdict]++;
      else skipped.set(verdict.skipped, (skipped.get(verdict.skipped) ?? 0) + 1);
    } catch (error) {
      console.log(`${episode.name}: ${describeFailure(error)}`);
      counts.failed++;
    }
  }
  if (counts.passed + counts.failed + skipped.size === 0)
    throw new InputError(`${traces} has no episodes to check.`);
  for (const [reason, count] of skipped) console.log(`${count} skipped: ${reason}.`);
  if (counts.irrelevant > 0)
    console.log(`${counts.irrelevant} episodes have nothing for this suite to check.`);
  console.log(`${counts.passed} passed, ${counts.failed} failed`);
  process.exitCode = counts.failed > 0 ? 1 : 0;
}

try {
  program
    .name('npm run conformance --')
    .description('Compares every recorded field of every step with our own.')
    .argument('<suite>', [...SUITES.keys()].join(' or '))
    .requiredOption('--data <folder>', 'the folder in which the traces name their files')
    .requiredOption(
      '--traces <path>',
      'a JSON Lines file, gzipped or not, a folder of them, or a CSV file',
    )
    .action(run)
    .parse();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  program.error(`error: ${error.message}`, { exitCode: 2 });
}
