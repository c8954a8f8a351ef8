// One moment of a game, as far as its viewer may know it.
import type { Referee, Seat } from '@agon/engine';
import type { Sight } from '@agon/engine/drawing';
import type { ResistanceReferee } from '../referee.ts';
import { hasFailed } from '../transcript.ts';
import type { PublicView, Resistance, Role, Table, View } from '../types.ts';

export interface Picture {
  readonly table: Table;
  /** Its `heard` is the talk so far, or the latest of it. */
  readonly view: View;
  /** How many remarks came before those. */
  readonly remarksMissed: number;
  /** By seat. Null where the viewer cannot know. */
  readonly roles: readonly (Role | null)[];
}

export function whole(referee: Referee<Resistance>): Picture {
  const { table, view, spies } = (referee as ResistanceReferee).story();
  const { names, spyCount, missions, firstLeader } = table;
  return {
    table: { names, spyCount, missions, firstLeader },
    view: { ...view, heard: view.heard.slice(), proposals: view.proposals.slice() },
    remarksMissed: 0,
    roles: rolesAt(table, spies),
  };
}

export function seen({ seat, briefing, publicView }: Sight<Resistance>): Picture {
  const picture = live(publicView);
  const { role, spies } = briefing;
  const roles = role === 'spy' ? rolesAt(briefing, spies) : picture.roles.with(seat, role);
  return { ...picture, roles };
}

export function live(publicView: unknown): Picture {
  const { names, spyCount, missions, firstLeader, remarkCount, ...view } = publicView as PublicView;
  const table = { names, spyCount, missions, firstLeader };
  const roles = view.spies ? rolesAt(table, view.spies) : names.map(() => null);
  return { table, view, remarksMissed: remarkCount - view.heard.length, roles };
}

const rolesAt = ({ names }: Table, spies: readonly Seat[]) =>
  names.map((_, seat): Role => (spies.includes(seat) ? 'spy' : 'resistance'));

/** Undefined until the mission, counted from 1, has been played. */
export function endOfMission({ table, view }: Picture, mission: number) {
  const played = view.proposals.findLast((it) => it.mission === mission);
  if (!played || played.sabotages === null) return undefined;
  return { result: hasFailed(table, played) ? 'failure' : 'success', sabotages: played.sabotages };
}

/** Those who spoke in the last turn that had any talk, unless the game has moved on since. */
export function lastSpeakers({ heard, proposals, phase }: View): Seat[] {
  const last = heard.at(-1);
  if (!last || last.proposal < proposals.length - Number(phase === 'mission')) return [];
  // A turn's remarks are in the order of the seats.
  const turnBefore = heard.findLastIndex(
    (it, at) =>
      it.proposal !== last.proposal || it.phase !== last.phase || it.seat > heard[at + 1]?.seat,
  );
  return [...new Set(heard.slice(turnBefore + 1).map((it) => it.seat))];
}
