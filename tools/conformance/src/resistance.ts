// Games recorded with the framework of the 2012 competition.
import { loadScenarios } from '@agon/engine';
import { type Action, type Phase, resistance } from '@agon/resistance';
import * as z from 'zod';
import { compare, Difference, type Suite } from './suite.ts';

const seats = z.array(z.int());
const episodeSchema = z.object({
  players: z.array(z.string()).length(5),
  roles: z.array(z.enum(['spy', 'resistance'])).length(5),
  firstLeader: z.int().min(0).max(4),
  proposals: z.array(z.looseObject({ team: seats, votes: z.array(z.boolean()) })),
  missions: z.array(z.looseObject({ saboteurs: seats })),
  winner: z.string(),
  ending: z.string(),
});

export const resistanceSuite: Suite = (data) => {
  const { players, roles, firstLeader, proposals, missions, ...result } = episodeSchema.parse(data);
  const spies = [...roles.keys()].filter((seat) => roles[seat] === 'spy');
  compare('spies', spies.length, 2);
  const [scenario] = loadScenarios(resistance, {
    spies: spies.join(),
    leader: firstLeader,
    talk: 0,
  });
  const referee = resistance.start({ scenario, seats: players.length, seed: 'unused' });
  compare('roles', roles, referee.roles);

  const play = (where: string, phase: Phase, actionOf: (seat: number) => Action) => {
    compare(`${where}, phase`, phase, referee.view(0).phase);
    const actions = referee.toAct().map((seat) => {
      const objection = referee.objection(seat, actionOf(seat));
      if (objection) throw new Difference(`${where}, seat ${seat}: ${objection}`);
      return actionOf(seat);
    });
    referee.play(actions);
    return referee.view(0);
  };

  let gone = 0;
  for (const [at, recorded] of proposals.entries()) {
    const where = `proposal ${at + 1}`;
    const { successes } = play(where, 'propose', () => recorded.team);
    const { sabotages: _, ...ours } = play(where, 'vote', (seat) => recorded.votes[seat]).proposals[
      at
    ];
    compare(where, recorded, ours);
    if (!ours.approved) continue;
    const { saboteurs, ...mission } = missions[gone++] ?? { saboteurs: [] };
    const after = play(where, 'mission', (seat) =>
      saboteurs.includes(seat) ? 'sabotage' : 'support',
    );
    compare(
      `mission ${gone}`,
      { ...mission, sabotages: saboteurs.length },
      {
        mission: ours.mission,
        team: ours.team,
        success: after.successes > successes,
        sabotages: after.proposals[at].sabotages,
      },
    );
  }
  compare('missions', missions.length, gone);
  const { won = [], reason } = referee.outcome();
  compare('result', result, {
    winner: won[spies[0]] ? 'spies' : 'resistance',
    ending: reason.replace(' ', '-'),
  });
  return 'passed';
};
