// A starter bot for Planet Wars. Change `act` to make it better.
import type { Bot, BotContext, PlanetWars } from 'agon';
import { Galaxy, ME, type Order, type Planet } from 'agon/planet-wars';

// A planet sends ships only once it has this many. Try another number, and compare the two bots.
const GARRISON = 60;
// Or let `agon tune` try them. It passes each value among the options.
export const numbers = { garrison: { default: GARRISON, min: 1, max: 99, integer: true } };

// Called once for each match.
export default function createBot(
  { briefing, note }: BotContext<PlanetWars>,
  options: Record<string, string>,
): Bot<PlanetWars> {
  const garrison = Number(options.garrison ?? GARRISON);
  const galaxy = new Galaxy(briefing);

  return {
    // Called each turn. Return orders [source, destination, ships]. An illegal one forfeits.
    act({ planets }) {
      const targets = planets.filter((planet) => planet.owner !== ME);
      const orders: Order[] = [];
      for (const source of planets) {
        if (source.owner !== ME || source.ships < garrison || targets.length === 0) continue;

        // The most growth for the fewest ships and turns. This ignores the view's `fleets`.
        const worth = ({ id, ships, growth }: Planet) =>
          growth / (1 + Math.max(0, ships) + 3 * galaxy.distance(source.id, id));
        const target = targets.reduce((best, next) => (worth(next) > worth(best) ? next : best));
        orders.push([source.id, target.id, Math.floor(source.ships / 2)]);

        // A note is kept in the replay. What you print goes to your log.
        note({ target: target.id, worth: worth(target) });
      }
      return orders;
    },
  };
}
