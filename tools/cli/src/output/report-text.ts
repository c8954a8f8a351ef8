// A report's findings, for the terminal.
import type { Identification } from '@agon/analytics/mining';
import { type BotReport, ENOUGH_GAMES, formatShare, type Report } from '@agon/analytics/report';
import { countOf } from '@agon/engine';
import { printable, printSections } from './printable.ts';

const BOTS_SHOWN = 10;
const FINDINGS_EACH = 3;

interface Extras {
  readonly file: string | undefined;
  /** The one to tell all about, in place of a little about each. */
  readonly bot: string | undefined;
  /** By seat. Null if that was asked for with too few games. */
  readonly identified: readonly Identification[] | null | undefined;
}

const section = (title: string, lines: readonly string[]) =>
  [title, ...lines.map((line) => `  - ${line}`)].map(printable).join('\n');
const notEnough = (needed: string) => `Not enough games: findings need ${needed}.`;

export function printReport(report: Report, { file, bot, identified }: Extras): void {
  const { matches, repeats, game, findings, bots } = report;
  const repeated =
    repeats > 0 ? `, of which ${repeats.toLocaleString('en')} only repeat others` : '';
  const nothing =
    matches - repeats < ENOUGH_GAMES
      ? notEnough(`${ENOUGH_GAMES} different ones`)
      : 'Nothing stands out from chance.';
  const shown =
    bot === undefined
      ? bots.filter((it) => it.hasEnoughGames).slice(0, BOTS_SHOWN)
      : bots.filter(({ name }) => name === bot);
  const unplaced = bots.filter((it) => !it.hasEnoughGames).length;
  printSections(
    section(
      `${countOf(matches, 'match', 'matches')} of ${game} among ${countOf(bots.length, 'player')}${repeated}`,
      findings.length > 0 ? findings.map(({ text }) => text) : [nothing],
    ),
    ...shown.map((it) => describeBot(it, bot !== undefined)),
    bot === undefined && unplaced > 0 && findings.length > 0
      ? `Not enough games for ${countOf(unplaced, 'player')}: each needs ${ENOUGH_GAMES} different ones.`
      : '',
    identified === undefined
      ? ''
      : section(
          'The replay to identify',
          identified?.map(({ name, isTypical }, seat) =>
            isTypical
              ? `Seat ${seat} plays like ${name}.`
              : `Seat ${seat} plays unlike any of these. The nearest is ${name}.`,
          ) ?? [notEnough(`two bots with ${ENOUGH_GAMES} each`)],
        ),
    printable(
      `Wrote ${file}.${bot === undefined && shown.length > 0 ? ' It has much more, and --bot NAME prints all the findings of one bot.' : ''}`,
    ),
  );
}

function describeBot(
  { name, wins, draws, losses, hasEnoughGames, findings, turningPoints, version }: BotReport,
  isWhole: boolean,
): string {
  const lines = findings.slice(0, isWhole ? undefined : FINDINGS_EACH).map(({ text }) => text);
  if (lines.length === 0)
    lines.push(
      hasEnoughGames
        ? 'Nothing stands out from chance.'
        : notEnough(`${ENOUGH_GAMES} different ones`),
    );
  if (isWhole && version && !findings.some(({ kind }) => kind === 'version'))
    lines.push(
      version.score
        ? `These games show no change since ${version.previous}.`
        : `Not enough games to compare it with ${version.previous}.`,
    );
  for (const { match, turn, before, after } of isWhole ? turningPoints : [])
    lines.push(
      `Watch turn ${turn} of ${/^\d+$/.test(match) ? `match ${match}` : match}, where its chance fell from ${formatShare(before)} to ${formatShare(after)}.`,
    );
  return section(
    `${name}: ${countOf(wins, 'win')}, ${countOf(draws, 'draw')}, ${countOf(losses, 'loss', 'losses')}`,
    lines,
  );
}
