// The command line's grammar. Each command's code is loaded when it runs, so --help is instant.
import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { printable } from './output/printable.ts';

function numberFrom(low: number, high: number, kind: 'whole number' | 'number' = 'whole number') {
  return (text: string) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= low && value <= high && (kind === 'number' || Number.isInteger(value)))
      return value;
    const [from, to] = [low, high].map((bound) => bound.toLocaleString('en'));
    throw new InvalidArgumentError(`Give a ${kind} from ${from} to ${to}.`);
  };
}

const examples = (...lines: string[]) =>
  `\nExamples:\n${lines.map((line) => `  agon ${line}`).join('\n')}`;

const BOTS_HELP = `
A bot is [name=]id[:key=value,...], as in bold=mcts-rave:c=0.7,depth=4.
\`agon list\` shows every game and bot with its options.`;

export const program = new Command('agon')
  .description('Runs game-AI matches and tournaments, and rates the bots.')
  .version(manifest.version)
  .exitOverride()
  .configureOutput({
    outputError: (message, write) => write(message.split('\n').map(printable).join('\n')),
  })
  .addHelpText(
    'after',
    examples('list', 'tournament planet-wars mcts-rave evolved2 rage', 'help tournament'),
  );

const command = (usage: string, summary: string) =>
  program.command(usage).description(summary).option('--json', 'print one JSON object');

function playing(name: string, summary: string): Command {
  return command(name, summary)
    .argument('<game>', 'a game, such as planet-wars')
    .argument('<bot...>', 'the bots')
    .option(
      '--set <key=value>',
      'set an option of the game; may be repeated',
      (setting, earlier: string[] = []) => [...earlier, setting],
    )
    .option('--seed <seed>', 'a number or word that decides all chance (default: random)')
    .option(
      '--budget <steps>',
      'turns that a bot may simulate per decision; the seed then decides the result (default: 2000)',
      numberFrom(1, 1e12),
    )
    .addOption(
      new Option('--time <ms>', 'milliseconds per decision, in place of --budget')
        .argParser(numberFrom(0.01, 86_400_000, 'number'))
        .conflicts('budget'),
    )
    .addHelpText('after', BOTS_HELP);
}

command('list', 'show the games and bots, with their options')
  .argument('[game]', 'show this game only')
  .action(async (game, flags) => (await import('./commands/list.ts')).list(game, flags));

playing('match', 'play one match, with the bots seated in the order given')
  .option('--replay <file>', 'save the replay')
  .addHelpText(
    'after',
    examples(
      'match planet-wars mcts-rave rage --replay game.agon',
      'match planet-wars mcts-rave mcts --time 10 --set map=map7.txt --set fog=true',
    ),
  )
  .action(async (game, bots, flags) =>
    (await import('./commands/match.ts')).match(game, bots, flags),
  );

playing('tournament', 'play each map from both seats, and rate the bots')
  .option(
    '--format <format>',
    'round-robin, or gauntlet: the first bot meets each other one',
    'round-robin',
  )
  .option(
    '--games <n>',
    'matches in all (default: each pairing plays every map, and 20 matches at least)',
    numberFrom(1, 1e9),
  )
  .option('--jobs <n>', 'matches at a time', numberFrom(1, 1024), availableParallelism())
  .option('--out <file>', 'write each result to a CSV file as it comes')
  .option('--replays <folder>', "save every match's replay")
  .addHelpText(
    'after',
    examples(
      'tournament planet-wars mcts-rave evolved2 rage --games 120 --seed 1',
      'tournament planet-wars mcts-rave bully dual --format gauntlet --set map=maps --out results.csv',
    ),
  )
  .action(async (game, bots, flags) =>
    (await import('./commands/tournament.ts')).tournament(game, bots, flags),
  );

command('rate', 'work out Elo ratings with 95% intervals from a file of results')
  .argument(
    '<results.csv>',
    'columns player_a, player_b and score_a (1, 0.5, 0, or 1-0, 1/2-1/2, 0-1)',
  )
  .option(
    '--prior <draws>',
    'virtual draws per bot, which keep ratings finite; 0 for plain maximum likelihood (default: 1)',
    numberFrom(0, 1e6, 'number'),
  )
  .addHelpText('after', examples('rate results.csv', 'rate results.csv --prior 0 --json'))
  .action(async (path, flags) => (await import('./commands/rate.ts')).rateFile(path, flags));

command('replay', 'show a saved match')
  .argument('<file>', 'a replay')
  .option(
    '--turn <n>',
    'show this turn and the position after it; 0 for the start',
    numberFrom(0, 1e9),
  )
  .addOption(
    new Option('--verify', 'only check that the rules bear out every turn').conflicts('turn'),
  )
  .addHelpText(
    'after',
    examples('replay game.agon', 'replay game.agon --turn 12', 'replay game.agon --verify'),
  )
  .action(async (path, flags) => (await import('./commands/replay.ts')).showReplay(path, flags));
