import { readFiles } from '@agon/arena';
import {
  closeEntrants,
  countOf,
  countSides,
  deriveSeed,
  type Entrant,
  type FaultKind,
  InputError,
  loadScenarios,
  parseOptions,
  playMatch,
  type Replay,
  retrace,
  sidesOf,
} from '@agon/engine';
import { checkGame, checksRun, randomPlayer } from '@agon/engine/testing';
import { entryOf } from '../catalog.ts';
import { loadGame } from '../load-game.ts';
import { describeFault } from '../output/faults.ts';
import { printable, printJson } from '../output/printable.ts';
import { formatMs } from '../output/table.ts';
import { type PlayFlags, preparePlay, processPlayers, settingsOf } from './play-flags.ts';

interface Finding {
  readonly check: string;
  /** A warning does not fail the command. */
  readonly result: 'ok' | 'warning' | 'failed' | 'skipped';
  readonly detail?: string;
}

type Play = Awaited<ReturnType<typeof preparePlay>>;

const MATCHES = 4;

const MENDS: Record<FaultKind, string> = {
  crash:
    'A bot must keep running until its input closes. Its log should say what went wrong. In the sandbox, a bot of several files must be a folder.',
  timeout: 'Reply to every message, end each with a newline, flush, and keep within limitMs.',
  late: 'The answer came just after limitMs and was not played. Stop thinking when the budget is spent.',
  malformed:
    "docs/protocol.md has the messages, and the game's starter from `agon new` shows its actions.",
  illegal: 'The action is well formed, but the rules forbid it in this position.',
  memory: 'The limit is for all its processes together. --memory sets it.',
  processes: 'Start fewer threads and processes.',
  host: 'This is a failure of the machine, not of the bot. Try again when it is less busy.',
};

export async function check(gameSpec: string, botSpec: string | undefined, flags: PlayFlags) {
  const findings =
    botSpec === undefined
      ? await checkRules(gameSpec, flags)
      : await checkBot(gameSpec, botSpec, flags);
  const passed = findings.every(({ result }) => result !== 'failed');
  if (!passed) process.exitCode = 1;
  if (flags.json) return printJson({ passed, findings });
  for (const { check, result, detail } of findings) {
    console.log(`${result.padEnd(8)}${check}`);
    for (const line of detail?.split('\n') ?? []) console.log(`          ${printable(line)}`);
  }
}

function remarksOn(check: string, remarks: readonly string[]): Finding {
  return remarks.length === 0
    ? { check, result: 'ok' }
    : { check, result: 'warning', detail: remarks.join('\n') };
}

async function checkRules(gameSpec: string, flags: PlayFlags): Promise<Finding[]> {
  const { game } = await loadGame(gameSpec);
  const settings = settingsOf(flags);
  const warnings: string[] = [];
  const warn = (warning: string) => warnings.push(warning);
  const loads = (count: number) => remarksOn(`loads ${countOf(count, 'scenario')}`, warnings);
  const lint = entryOf(game)?.lint;
  if (lint) {
    // Where the files are the game, the code that plays them has had the other checks already.
    const linted = lint(parseOptions(game.options, settings, game.id), readFiles, warn);
    return [loads(linted.scenarios), remarksOn('plays sensibly', linted.remarks)];
  }

  const scenarios = loadScenarios(game, settings, readFiles, warn);
  const failures = await checkGame(game, { scenarios, matches: Math.max(8, scenarios.length) });
  const findings = checksRun(game, failures).map(([check, wasRun]): Finding => {
    if (!wasRun) return { check, result: 'skipped' };
    const detail = failures.find((failure) => failure.check === check)?.detail;
    return { check, result: detail === undefined ? 'ok' : 'failed', detail };
  });
  return warnings.length > 0 ? [loads(scenarios.length), ...findings] : findings;
}

async function checkBot(gameSpec: string, botSpec: string, flags: PlayFlags): Promise<Finding[]> {
  if (/\.txt$/i.test(botSpec)) {
    throw new InputError(
      `${botSpec} is not a bot. A file of the game is given with --set, as \`agon list ${gameSpec}\` shows.`,
    );
  }
  const play = await preparePlay(gameSpec, [botSpec], { seed: 'check', ...flags });
  return tryOut(play, play.players[0]).finally(() => closeEntrants(play.players));
}

/** Plays the bot against random opponents, from one side after another. */
async function tryOut(
  { game, scenarios, seed, budget, limits }: Play,
  bot: Entrant,
): Promise<Finding[]> {
  const [hosted] = processPlayers([bot]);

  const played: { replay: Replay; seat: number }[] = [];
  const check = `plays ${countOf(MATCHES, 'match', 'matches')} with no fault`;
  for (let match = 0; match < MATCHES; match++) {
    const scenario = scenarios[Math.floor((match * scenarios.length) / MATCHES)];
    const sides = sidesOf(game, scenario, 1);
    const side = match % countSides(sides);
    const seat = sides.indexOf(side);
    const players = sides.map((it) => (it === side ? bot : randomPlayer('random')));
    const replay = await playMatch({
      game,
      players,
      scenario,
      budget,
      seed: deriveSeed(seed, match),
    });
    const fault = replay.faults.find((candidate) => sides[candidate.seat] === side);
    if (fault) {
      const where = `Match ${match + 1}, seat ${fault.seat}, seed ${replay.seed}.`;
      return [
        {
          check,
          result: 'failed',
          detail: `${where}\n${describeFault(bot.name, fault)}\n${MENDS[fault.kind]}`,
        },
      ];
    }
    played.push({ replay, seat });
  }

  const findings: Finding[] = [{ check, result: 'ok' }];
  if (hosted) {
    const laterTimes = played.flatMap(({ replay, seat }) =>
      replay.thinkMs[seat].slice(limits.openingMs.length),
    );
    const slowestMs = laterTimes.reduce((most, ms) => Math.max(most, ms), 0);
    findings.push({
      check: 'has time to spare',
      result: slowestMs < 0.95 * limits.decisionMs ? 'ok' : 'warning',
      detail: `Its slowest decision took ${formatMs(slowestMs)} ms of its ${limits.decisionMs} ms.`,
    });
  }
  if (!bot.learns && 'steps' in budget) {
    const [first] = (await retrace({ game, player: bot, ...played[0] })).divergences;
    findings.push({
      check: 'plays the same again from the same seed',
      result: first ? 'warning' : 'ok',
      detail:
        first &&
        `It differs at turn ${first.turn}. Take chance only from its seed, and keep nothing between matches unless it declares that it learns.`,
    });
  }
  return findings;
}
