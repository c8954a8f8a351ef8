// The grammar of the commands that mine replays.
import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { contestOption, examples, numberFrom } from './flags.ts';

function withSourceFlags(command: Command): Command {
  return command
    .argument(
      '<replays...>',
      "a store or its URL, or replay files, people's logs and folders of them",
    )
    .addOption(contestOption())
    .option('--game <game>', 'the module of a game that is not built in, or which game of several')
    .option(
      '--hidden',
      'take in the matches on hidden maps and games, which the output then gives away',
    )
    .option('--jobs <n>', 'threads that read replays', numberFrom(1, 1024), availableParallelism());
}

export function addAnalyticsCommands(command: (usage: string, summary: string) => Command): void {
  withSourceFlags(
    command('report', 'say why each bot loses and whether the game is good, in one HTML file'),
  )
    .option('--out <file>', 'ends in .html (default: report.html, or none with --json)')
    .option('--bot <name>', 'print all the findings of this bot')
    .option('--old <name>', 'with --new: say what changed between these two bots')
    .option('--new <name>', 'the later version')
    .option(
      '--depth [rounds]',
      'also play a ladder of search budgets, to measure skill depth (default: 40 rounds)',
      numberFrom(5, 10_000),
    )
    .option('--identify <replay>', 'say whose play each seat of another replay is most like')
    .addHelpText(
      'after',
      examples(
        'report replays',
        'report cup.db --bot my-bot --out why.html',
        'report replays --old old --new new',
        'report agon.db --contest planet-wars --depth',
      ),
    )
    .action(async (locations, flags) =>
      (await import('./commands/report.ts')).report(locations, flags),
    );

  withSourceFlags(command('export', 'write what replays show as a table, in CSV or Parquet'))
    .addOption(
      new Option(
        '--table <name>',
        'a row for each seat of each match, for each of its features, or for each decision',
      )
        .choices(['seats', 'features', 'turns'])
        .default('seats'),
    )
    .option('--out <file>', "ends in .csv or .parquet (default: the table's name, as CSV)")
    .addHelpText(
      'after',
      examples('export replays', 'export cup.db --table turns --out turns.parquet'),
    )
    .action(async (locations, flags) =>
      (await import('./commands/export.ts')).exportTable(locations, flags),
    );
}
