// Tells a game as lines of text: for a replay, and for a person at the table.
import { countOf, type Seat } from '@agon/engine';
import { MAX_ATTEMPTS, MISSIONS_TO_WIN } from './rules.ts';
import { callNames, joinWords } from './talk/names.ts';
import { wordsOf } from './talk/render.ts';
import type { Phase, Proposal, Table, View } from './types.ts';

/** The view has all that was ever said. */
export interface Story {
  readonly table: Table;
  /** Those that the reader may know. */
  readonly spies: readonly Seat[];
  readonly view: View;
}

/** As many lines of the latest events as fit below the table on a small screen. */
const RECENT_LINES = 12;

export function seatLines({ table, spies }: Omit<Story, 'view'>): string[] {
  return callNames(table.names).map(
    (name, seat) => `  ${seat}  ${name}${spies.includes(seat) ? ' (spy)' : ''}`,
  );
}

/** The lines of an earlier view are the first lines of a later one. */
export function eventLines({ table, view }: Omit<Story, 'spies'>): string[] {
  const called = callNames(table.names);
  const list = (seats: readonly Seat[]) => joinWords(seats.map((seat) => called[seat]));
  const lines: string[] = [];
  let told = 0;
  const tell = (proposal: number, ...phases: Phase[]) => {
    for (
      ;
      view.heard[told]?.proposal === proposal && phases.includes(view.heard[told].phase);
      told++
    ) {
      // A line break must not let anyone put words into another's mouth.
      const words = wordsOf(view.heard[told], table.names).replace(/\s+/g, ' ');
      lines.push(`    ${called[view.heard[told].seat]}: ${words}`);
    }
  };
  const open = (
    at: number,
    { mission, attempt, leader, team }: Pick<View, 'mission' | 'attempt' | 'leader' | 'team'>,
  ) => {
    const { size, failsAt } = table.missions[mission - 1];
    const star = failsAt > 1 ? `, and fails only on ${failsAt} sabotages` : '';
    if (attempt === 1) lines.push('', `Mission ${mission} takes ${size}${star}.`);
    if (!team) return;
    lines.push(`  ${called[leader]} proposes ${list(team)} (try ${attempt} of ${MAX_ATTEMPTS}).`);
    tell(at, 'propose', 'talk', 'vote');
  };

  const score = [0, 0];
  for (const [at, proposal] of view.proposals.entries()) {
    open(at, proposal);
    lines.push(`  ${describeVotes(proposal, list)}`);
    tell(at, 'mission');
    const { sabotages, mission } = proposal;
    if (sabotages === null) continue;
    const hasFailed = sabotages >= table.missions[mission - 1].failsAt;
    score[Number(hasFailed)]++;
    const cards = sabotages > 0 ? ` with ${countOf(sabotages, 'sabotage')}` : '';
    lines.push(
      `  The mission ${hasFailed ? 'fails' : 'succeeds'}${cards}. Resistance ${score[0]}, spies ${score[1]}.`,
    );
  }
  if (view.spies) lines.push('', `${describeEnd(view)} The spies were ${list(view.spies)}.`);
  else if (view.phase !== 'mission') open(view.proposals.length, view);
  return lines;
}

function describeVotes({ votes, approved }: Proposal, list: (seats: Seat[]) => string): string {
  const [ayes, noes] = [true, false].map((vote) =>
    [...votes.keys()].filter((seat) => votes[seat] === vote),
  );
  if (ayes.length === 0 || noes.length === 0)
    return `${approved ? 'Approved' : 'Rejected'} by all.`;
  return `${approved ? 'Approved' : 'Rejected'}. For: ${list(ayes)}. Against: ${list(noes)}.`;
}

function describeEnd({ successes, failures }: View): string {
  if (successes === MISSIONS_TO_WIN) return 'The resistance wins.';
  return failures === MISSIONS_TO_WIN
    ? 'The spies win.'
    : 'Five teams in a row were rejected, so the spies win.';
}

export function narrate(story: Story): string {
  return [...seatLines(story), ...eventLines(story)].join('\n');
}

export function drawTable(story: Story): string {
  return [...seatLines(story), ...eventLines(story).slice(-RECENT_LINES)].join('\n');
}
