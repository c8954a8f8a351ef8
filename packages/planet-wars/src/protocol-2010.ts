import { InputError, type LegacyProtocol } from '@agon/engine';
import { FogEstimator } from './fog.ts';
import { Galaxy } from './galaxy.ts';
import { formatMap } from './map-file.ts';
import type { Order, PlanetWars } from './types.ts';

const ORDER = /^([+-]?\d+) ([+-]?\d+) ([+-]?\d+)$/;

/**
 * The 2010 contest's protocol. Each turn a bot gets the position as a map and `go`, and answers
 * with orders and `go`. It knows nothing of fog, so it is shown estimates.
 */
export const protocol2010: LegacyProtocol<PlanetWars> = {
  open(briefing) {
    const fog = briefing.fog ? new FogEstimator(new Galaxy(briefing)) : undefined;
    let orders: Order[] = [];
    return {
      prompt(view) {
        orders = [];
        const { planets, fleets } = fog?.estimate(view) ?? view;
        const placed = planets.map((planet) => ({ ...briefing.sites[planet.id], ...planet }));
        return `${formatMap({ planets: placed, fleets })}go\n`;
      },
      hear(line) {
        const text = line.trim().toLowerCase();
        if (text === 'go') return true;
        const numbers = text.match(ORDER);
        if (!numbers) {
          throw new InputError(
            'A line must be "go", or three whole numbers with one space between',
          );
        }
        const [source, destination, ships] = numbers.slice(1).map((digits) => Number(digits) + 0);
        orders.push([source, destination, ships]);
        return false;
      },
      action: () => orders,
    };
  },
};
