// Tells a game as lines of text: for a replay, and for a person at the table.
import { countOf, type Seat } from '@agon/engine';
import { MAX_ATTEMPTS, MISSIONS_TO_WIN } from './rules.ts';
import { callNames, joinWords } from './talk/names.ts';
import { wordsOf } from './talk/render.ts';
import type { Phase, Proposal, Remark, Table, View } from './types.ts';

/** The view has all that was ever said. */
export interface Story {
  readonly table: Table;
  /** Those that the reader may know. */
  readonly spies: readonly Seat[];
  readonly view: View;
}

export type StoryEvent =
  | { readonly kind: 'remark'; readonly remark: Remark }
  | {
      readonly kind:
        | 'mission'
        | 'proposal'
        | 'approval'
        | 'rejection'
        | 'success'
        | 'failure'
        | 'end';
      readonly text: string;
    };

/** As many lines of the latest events as fit below the table on a small screen. */
const RECENT_LINES = 12;

export function seatLines({ table, spies }: Omit<Story, 'view'>): string[] {
  return callNames(table.names).map(
    (name, seat) => `  ${seat}  ${name}${spies.includes(seat) ? ' (spy)' : ''}`,
  );
}

/** What has happened, in order. The events of an earlier view are the first events of a later one. */
export function eventsOf({ table, view }: Omit<Story, 'spies'>): StoryEvent[] {
  const called = callNames(table.names);
  const list = (seats: readonly Seat[]) => joinWords(seats.map((seat) => called[seat]));
  const events: StoryEvent[] = [];
  let told = 0;
  const tell = (proposal: number, ...phases: Phase[]) => {
    while (view.heard[told]?.proposal === proposal && phases.includes(view.heard[told].phase))
      events.push({ kind: 'remark', remark: view.heard[told++] });
  };
  const open = (
    at: number,
    { mission, attempt, leader, team }: Pick<View, 'mission' | 'attempt' | 'leader' | 'team'>,
  ) => {
    if (attempt === 1) events.push({ kind: 'mission', text: describeMission(table, mission) });
    if (!team) return;
    const text = `${called[leader]} proposes ${list(team)} (try ${attempt} of ${MAX_ATTEMPTS}).`;
    events.push({ kind: 'proposal', text });
    tell(at, 'propose', 'talk', 'vote');
  };

  const score = [0, 0];
  for (const [at, proposal] of view.proposals.entries()) {
    open(at, proposal);
    const { approved, sabotages } = proposal;
    events.push({ kind: approved ? 'approval' : 'rejection', text: describeVotes(proposal, list) });
    tell(at, 'mission');
    if (sabotages === null) continue;
    const isFailure = hasFailed(table, proposal);
    score[Number(isFailure)]++;
    const cards = sabotages > 0 ? ` with ${countOf(sabotages, 'sabotage')}` : '';
    events.push({
      kind: isFailure ? 'failure' : 'success',
      text: `The mission ${isFailure ? 'fails' : 'succeeds'}${cards}. Resistance ${score[0]}, spies ${score[1]}.`,
    });
  }
  if (view.spies)
    events.push({ kind: 'end', text: `${describeEnd(view)} The spies were ${list(view.spies)}.` });
  else if (view.phase !== 'mission') open(view.proposals.length, view);
  return events;
}

export function eventLines(story: Omit<Story, 'spies'>): string[] {
  const { names } = story.table;
  const called = callNames(names);
  return eventsOf(story).flatMap((event) => {
    if (event.kind === 'mission' || event.kind === 'end') return ['', event.text];
    if (event.kind !== 'remark') return `  ${event.text}`;
    // A line break must not let anyone put words into another's mouth.
    return `    ${called[event.remark.seat]}: ${wordsOf(event.remark, names).replace(/\s+/g, ' ')}`;
  });
}

export const hasFailed = ({ missions }: Table, { mission, sabotages }: Proposal) =>
  sabotages !== null && sabotages >= missions[mission - 1].failsAt;

export function describeMission({ missions }: Pick<Table, 'missions'>, mission: number): string {
  const { size, failsAt } = missions[mission - 1];
  const star = failsAt > 1 ? `, and fails only on ${failsAt} sabotages` : '';
  return `Mission ${mission} takes ${size}${star}.`;
}

function describeVotes({ votes, approved }: Proposal, list: (seats: Seat[]) => string): string {
  const [ayes, noes] = [true, false].map((vote) =>
    [...votes.keys()].filter((seat) => votes[seat] === vote),
  );
  if (ayes.length === 0 || noes.length === 0)
    return `${approved ? 'Approved' : 'Rejected'} by all.`;
  return `${approved ? 'Approved' : 'Rejected'}. For: ${list(ayes)}. Against: ${list(noes)}.`;
}

export function describeEnd({ successes, failures }: View): string {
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
