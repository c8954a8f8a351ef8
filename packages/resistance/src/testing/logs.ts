import { Random } from '@agon/engine';
import { randomMove } from '../actions.ts';
import type { Log } from '../logs/format.ts';
import { hasFailed } from '../transcript.ts';
import type { Action } from '../types.ts';
import { sitDown } from './table.ts';

/** A random game, as its actions and as avalongame.online would log it. */
export function randomLog(seats: number, seed: string): { log: Log; actions: Action[][] } {
  const random = new Random(seed);
  const { referee } = sitDown(seats, { leader: random.below(seats) }, seed);
  const table = referee.briefing(0);
  const names = [...'ABCDEFGHIJ'.slice(0, seats)];
  const actions: Action[][] = [];
  const cards: Log['outcome']['votes'] = [];
  for (let toAct = referee.toAct(); toAct.length > 0; toAct = referee.toAct()) {
    const view = referee.view(0);
    const turn = toAct.map(() => randomMove(table, view, random));
    if (view.phase === 'mission')
      cards.push(
        Object.fromEntries(toAct.map((seat, at) => [names[seat], turn[at] === 'support'])),
      );
    referee.play(turn);
    actions.push(turn);
  }
  const missions = table.missions.map((_, at): Log['missions'][number] => {
    const own = referee.view(0).proposals.filter(({ mission }) => mission === at + 1);
    const proposals = own.map(({ leader, team, votes, approved }) => ({
      proposer: names[leader],
      team: team.map((seat) => names[seat]),
      votes: names.filter((_, seat) => votes[seat]),
      state: approved ? ('APPROVED' as const) : ('REJECTED' as const),
    }));
    const sent = own.find(({ approved }) => approved);
    if (!sent) return { state: 'PENDING', proposals };
    const state = hasFailed(table, sent) ? 'FAIL' : 'SUCCESS';
    return { state, numFails: sent.sabotages ?? 0, proposals };
  });
  const log: Log = {
    players: names.map((name) => ({ name, uid: `account-${name}` })),
    missions,
    outcome: {
      state: referee.outcome().reason === 'three successes' ? 'GOOD_WIN' : 'EVIL_WIN',
      roles: names.map((name, seat) => ({
        name,
        role: referee.roles?.[seat] === 'spy' ? 'EVIL MINION' : 'LOYAL FOLLOWER',
      })),
      votes: cards,
    },
  };
  return { log, actions };
}
