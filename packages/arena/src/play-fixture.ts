// Plays one match of a tournament, and sums it up.
import {
  chiefFault,
  type Fault,
  type Outcome,
  type Player,
  playByReflex,
  playMatch,
  type Referee,
  sidesOf,
  sumThinkTime,
} from '@agon/engine';
import { Fingerprint } from './fingerprint.ts';
import { keepReplay } from './keep-replays.ts';
import type { Assignment, Cast, MatchSummary, Programme } from './match-runner.ts';
import type { Fixture } from './schedule.ts';
import { Shared } from './shared-cells.ts';
import { sideResults } from './side-results.ts';
import { isTable } from './table-schedule.ts';

/** A bot that always fails must not fill the disk. */
export const MAX_KEPT_FAULTS = 100;
/** Among reflex players, the first so many matches are played in full, and then one in so many. */
const TIMED_EVERY = 251;
const NONE: readonly never[] = [];

export function playFixture(
  { game, players }: Cast,
  assignment: Assignment,
  number: number,
  fixture: Fixture,
): MatchSummary | Promise<MatchSummary> {
  const { programme } = assignment;
  const { format, budget, replayFolder } = programme;
  const { seating, seed } = fixture;
  const scenario = programme.scenarios[fixture.scenario];
  const sides = isTable(format) ? undefined : sidesOf(game, scenario, seating.length);
  const seated = sides?.map((side) => seating[side]) ?? seating;
  const entrants = seated.map((player) => players[player]);
  const match = (programme.earlier?.matches ?? 0) + number;

  const sumUp = (
    referee: Referee,
    actions: readonly unknown[],
    outcome: Outcome,
  ): MatchSummary => ({
    round: fixture.round,
    seating,
    scenario: fixture.scenario,
    seed,
    match,
    turns: actions.length,
    reason: outcome.reason,
    results: sides ? sideResults(sides, outcome, actions.length) : NONE,
    ranks: outcome.ranks,
    roles: referee.roles,
    habits: referee.habits?.(),
    seated,
    digest: new Fingerprint().add(actions).add(outcome).number(),
    faults: NONE,
    thinkTimes: undefined,
    timing: undefined,
    replay: undefined,
  });

  const isTimed = number < TIMED_EVERY || number % TIMED_EVERY === 0;
  if (!isTimed && replayFolder === undefined && entrants.every((it) => (it as Player).reflex)) {
    const played = playByReflex(game, entrants as Player[], scenario, seed, budget);
    if (played) return sumUp(played.referee, played.actions, played.referee.outcome());
  }

  let last: Referee;
  const onEnd = (referee: Referee) => {
    last = referee;
  };
  const { paceMs } = programme;
  return playMatch({ game, players: entrants, scenario, seed, budget, paceMs, onEnd }).then(
    (replay) => {
      const faults = seated.flatMap(
        (_, seat) => chiefFault(replay.faults.filter((fault) => fault.seat === seat)) ?? [],
      );
      const folder = folderFor(faults, seated, assignment);
      return Object.assign(sumUp(last, replay.actions, replay.outcome), {
        faults,
        thinkTimes: replay.thinkMs.map(sumThinkTime),
        timing: replay.timing,
        replay: folder && keepReplay(folder, stemOf(match, programme), replay),
      });
    },
  );
}

/** Counts the faults, and says where the replay is to be kept, if anywhere. */
function folderFor(
  faults: readonly Fault[],
  seated: readonly number[],
  { programme, shared }: Assignment,
) {
  const earlierFaults = faults.map(({ seat, kind }) =>
    Atomics.add(shared, Shared.Faults + 2 * seated[seat] + Number(kind !== 'late'), 1),
  );
  const isWorthKeeping = Math.min(...earlierFaults) < MAX_KEPT_FAULTS;
  return programme.replayFolder ?? (isWorthKeeping ? programme.faultFolder : undefined);
}

function stemOf(match: number, { earlier, matches }: Programme): string {
  return String(match + 1).padStart(String(earlier?.of ?? matches).length, '0');
}
