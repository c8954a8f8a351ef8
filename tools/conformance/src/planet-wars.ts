// Games recorded with the 2010 contest's server. Each is played both by the referee and on the
// search model's state, which is the one that the benchmark times.
import { join } from 'node:path';
import { readFiles } from '@agon/arena';
import { loadScenarios, Random, type Referee } from '@agon/engine';
import {
  finishTurn,
  launchOrders,
  type Order,
  type PlanetWars,
  PlanetWarsModel,
  planetWars,
  removePlayer,
  type View,
  viewOf,
} from '@agon/planet-wars';
import * as z from 'zod';
import { compare, Difference, type Suite } from './suite.ts';

const numbers = z.array(z.int());
const forfeit = z.object({
  player: z.literal([1, 2]),
  kind: z.enum(['illegal-order', 'unparseable', 'timeout', 'crash']),
});
const step = z.object({
  orders: z.tuple([planetWars.action, planetWars.action]),
  owners: numbers,
  ships: numbers,
  fleets: numbers,
  inFlight: numbers,
});
export const episodeSchema = z.object({
  map: z.string(),
  players: z.tuple([z.string(), z.string()]),
  turns: z.int(),
  steps: z.array(step),
  result: z.object({ winner: z.int(), reason: z.string(), forfeits: z.array(forfeit).default([]) }),
});

type Forfeit = z.infer<typeof forfeit>;

export function startEpisode(map: string, dataFolder: string): Referee<PlanetWars> {
  const [scenario] = loadScenarios(planetWars, { map: join(dataFolder, map) }, readFiles);
  return planetWars.start({ scenario, seats: 2, seed: 'unused' });
}

export const planetWarsSuite: Suite = (data, dataFolder) => {
  const { map, turns, steps, result } = episodeSchema.parse(data);
  const referee = startEpisode(map, dataFolder);
  const model = new PlanetWarsModel(referee.briefing(0), 0);
  const state = model.createState();
  model.observe(referee.view(0));
  model.sample(state, new Random('unused'));

  for (const [index, recorded] of steps.entries()) {
    const turn = `turn ${index + 1}`;
    if (referee.toAct().length === 0) throw new Difference(`${turn}: our match is already over`);
    const forfeits = index === steps.length - 1 ? result.forfeits : [];
    const actions = recorded.orders.map((orders, seat) =>
      admit(referee, turn, seat, orders, forfeits),
    );

    referee.play(actions);
    comparePosition(turn, recorded, referee.view(0));

    for (const orders of actions) launchOrders(state, orders);
    for (const { player } of forfeits) removePlayer(state, player);
    finishTurn(state);
    comparePosition(`${turn} in the search model`, recorded, viewOf(state, 1));
    compare(
      `${turn}, whether the search model is over`,
      index === steps.length - 1,
      model.toAct(state) === 0,
    );
  }

  const { ranks, reason } = referee.outcome();
  compare('turns', turns, referee.view(0).turn);
  compare('winner', result.winner, ranks[0] === ranks[1] ? 0 : ranks.indexOf(1) + 1);
  compare('reason', result.reason, reason);
  compare(
    'forfeits',
    result.forfeits.length,
    new Set(result.forfeits.map(({ player }) => player)).size,
  );
  return 'passed';
};

/** The orders to play. The referee must find an illegal order exactly where one was recorded. */
function admit(
  referee: Referee<PlanetWars>,
  turn: string,
  seat: number,
  orders: Order[],
  forfeits: Forfeit[],
) {
  const where = `${turn}, player ${seat + 1}`;
  const kind = forfeits.find(({ player }) => player === seat + 1)?.kind;
  const objection = referee.objection(seat, orders);
  if (objection !== null && kind !== 'illegal-order')
    throw new Difference(`${where}: ${objection}`);
  if (kind === undefined) return orders;
  const played = referee.penalise(seat, kind === 'timeout' ? 'timeout' : 'illegal', orders);
  compare(
    `${where}, legal orders`,
    orders.length - Number(kind === 'illegal-order'),
    played.length,
  );
  return played;
}

function comparePosition(
  where: string,
  recorded: z.infer<typeof step>,
  { planets, fleets }: View,
): void {
  const byPlayer = [1, 2].map((player) => fleets.filter(({ owner }) => owner === player));
  const ours = {
    owners: planets.map(({ owner }) => owner),
    ships: planets.map(({ ships }) => ships),
    fleets: byPlayer.map((own) => own.length),
    inFlight: byPlayer.map((own) => own.reduce((sum, { ships }) => sum + ships, 0)),
  };
  for (const field of ['owners', 'ships', 'fleets', 'inFlight'] as const) {
    compare(`${where}, ${field}`, recorded[field], ours[field]);
  }
}
