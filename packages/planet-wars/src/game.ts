import { type Game, InputError, Random, type Scenario } from '@agon/engine';
import * as z from 'zod';
import { analysis } from './analysis/index.ts';
import { encodings } from './encodings/index.ts';
import { generateMap } from './generator.ts';
import { MAX_PLANETS, MAX_SHIPS, MAX_TURNS } from './limits.ts';
import { parseMap } from './map-file.ts';
import { PlanetWarsModel } from './model.ts';
import { protocol2010 } from './protocol-2010.ts';
import { PlanetWarsReferee } from './referee.ts';
import { ME, type Options, type Order, type PlanetMap, type PlanetWars } from './types.ts';

const parsedMaps = new WeakMap<Scenario, PlanetMap>();

function mapOf(scenario: Scenario<Options>, path = scenario.name): PlanetMap {
  let map = parsedMaps.get(scenario);
  if (!map) {
    map = parseMap(scenario.files.map, path);
    const { turns } = scenario.options;
    const grown = map.planets.reduce((sum, { growth }) => sum + growth * turns, 0);
    const total = [...map.planets, ...map.fleets].reduce((sum, { ships }) => sum + ships, grown);
    if (total > MAX_SHIPS) {
      const cause = `${turns} turns could bring ${total} ships, and the limit is 1,000,000,000`;
      throw new InputError(`${path}: ${cause}`);
    }
    parsedMaps.set(scenario, map);
  }
  return map;
}

export const planetWars: Game<PlanetWars> = {
  id: 'planet-wars',
  version: 1,
  summary: 'Send fleets to conquer planets, by the rules of the 2010 Google AI Challenge',

  options: z.object({
    map: z
      .string()
      .min(1)
      .optional()
      .describe('A map file, or a folder of them; else maps are generated'),
    planets: z
      .int()
      .min(3)
      .max(MAX_PLANETS)
      .optional()
      .describe('Planets on generated maps; else 15 to 30'),
    turns: z.int().min(1).max(MAX_TURNS).default(200).describe('The turn limit'),
    collisions: z.boolean().default(false).describe('Fleets less than 1 apart destroy each other'),
    fog: z.boolean().default(false).describe("Hide the enemy's ship counts"),
  }),

  action: z.array(z.tuple([z.int(), z.int(), z.int()])),

  seats: () => ({ min: 2, max: 2 }),

  scenarios(options, read) {
    if (options.map === undefined) return [{ name: 'generated', options, files: {} }];
    if (options.planets !== undefined) {
      throw new InputError('The option planets is for generated maps. Give it or map, not both.');
    }
    return read(options.map).map(({ path, name, text }) => {
      const scenario = { name, options: { ...options, map: name }, files: { map: text } };
      mapOf(scenario, path);
      return scenario;
    });
  },

  start({ scenario, seed }) {
    const { options, files } = scenario;
    const map =
      'map' in files ? mapOf(scenario) : generateMap(new Random(seed, 'map'), options.planets);
    return new PlanetWarsReferee(map, options);
  },

  randomAction(_, { planets }, random) {
    const orders: Order[] = [];
    for (const { id, owner, ships } of planets) {
      if (owner === ME && random.chance(0.25)) {
        orders.push([id, random.below(planets.length), random.between(0, ships)]);
      }
    }
    return orders;
  },

  searchModel: (briefing, seat) => new PlanetWarsModel(briefing, seat),

  encodings,

  analysis,

  timeLimit: { decisionMs: 1000, openingMs: [3000, 3000] },

  legacyProtocols: { pw2010: protocol2010 },
};
