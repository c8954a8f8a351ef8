import {
  type Encoder,
  type Encoding,
  type Game,
  type GameTypes,
  InputError,
  quote,
  type Scenario,
  searchModelOf,
} from '@agon/engine';
import type { Card } from '../neural/card.ts';
import type { Design } from './architecture.ts';

export const DEFAULT_WIDTH = 32;

/** The network for an encoder, but for its width. */
export function designOf<G extends GameTypes>(
  game: Game<G>,
  encoding: Encoding<G>,
  { layout, task, secrets }: Encoder<G>,
  hasRoles: boolean,
): { design: Omit<Design, 'width'>; card: Card } {
  return {
    design: { layout, hasBeliefs: hasRoles && secrets !== undefined },
    card: { game: game.id, encoding: encoding.name, task },
  };
}

/** The network for some scenarios, which must all have the same tensors. */
export function designFor<G extends GameTypes>(
  game: Game<G>,
  encoding: Encoding<G>,
  scenarios: readonly Scenario<G['options']>[],
  width = DEFAULT_WIDTH,
): { design: Design; card: Card; canSearch: boolean } {
  const encoderOf = (scenario: Scenario<G['options']>) => {
    const referee = game.start({ scenario, seats: game.seats(scenario.options).min, seed: '' });
    return { encoder: encoding.open(referee.briefing(0), 0), hasRoles: Boolean(referee.roles) };
  };
  const { encoder, hasRoles } = encoderOf(scenarios[0]);
  const { layout, task } = encoder;
  for (const scenario of scenarios.slice(1)) {
    const other = encoderOf(scenario).encoder;
    if (other.task === task && JSON.stringify(other.layout) === JSON.stringify(layout)) continue;
    throw new InputError(
      `${quote(scenarios[0].name)} and ${quote(scenario.name)} need different networks. Choose one game, with --set.`,
    );
  }
  const { design, card } = designOf(game, encoding, encoder, hasRoles);
  return { design: { ...design, width }, card, canSearch: searchModelOf(encoder) !== undefined };
}
