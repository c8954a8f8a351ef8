import type { Scenario } from '@agon/engine';
import { countOf } from '@agon/engine/errors';
import { NEUTRAL, type Options } from '../types.ts';
import { Emblem } from './icon.tsx';

export function Rules({ scenario: { options } }: { scenario: Scenario<Options> }) {
  return (
    <div class="pw-rules">
      <p>
        Two players, <Emblem owner={1} /> and <Emblem owner={2} />, fight over a map of planets.
        Whoever has more ships after {countOf(options.turns, 'turn')} wins, and the match ends early
        if one has neither a planet nor a fleet.
      </p>
      <ol>
        <li>
          <b>Orders.</b> Both at once send any number of fleets, each from a planet of their own to
          any other.
        </li>
        <li>
          <b>Growth.</b> Every owned planet builds as many ships as its growth. Neutral ones,{' '}
          <Emblem owner={NEUTRAL} />, build none.
        </li>
        <li>
          <b>Flight.</b> A trip takes as many turns as its length, rounded up. A fleet cannot turn
          back.
        </li>
        <li>
          <b>Battle.</b> Where fleets land, the largest force takes the planet, and keeps its lead
          over the second largest. After a tie the planet stays with its owner, empty.
        </li>
      </ol>
      {options.map === undefined && (
        <p>Each match is on a new symmetric map of {options.planets ?? '15 to 30'} planets.</p>
      )}
      {options.fog && (
        <p>
          <b>Fog.</b> You see the enemy's planets and fleets, but not how many ships they have.
        </p>
      )}
      {options.collisions && (
        <p>
          <b>Collisions.</b> Fleets that end a turn less than 1 apart are destroyed, whatever their
          sizes and owners.
        </p>
      )}
      <p>A bot that gives an illegal order, runs out of time or crashes forfeits the match.</p>
    </div>
  );
}
