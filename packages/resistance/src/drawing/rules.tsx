import type { Scenario } from '@agon/engine';
import { countOf } from '@agon/engine/errors';
import { MAX_PLAYERS, MIN_PLAYERS, missionsFor, spiesFor } from '../rules.ts';
import type { Options } from '../types.ts';

const SIZES = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, at) => MIN_PLAYERS + at);

export function Rules({ scenario: { options } }: { readonly scenario: Scenario<Options> }) {
  const sizes = options.players ? [options.players] : SIZES;
  const hasStar = sizes.flatMap(missionsFor).some((it) => it.failsAt > 1);
  return (
    <div class="rs-rules">
      <p>
        A few of the players are secretly spies, and know each other. The rest are the resistance,
        and know nobody. The resistance wins when three missions succeed, and the spies when three
        fail.
      </p>
      <ol>
        <li>The leader proposes a team for the mission. Each seat leads in turn.</li>
        {options.talk > 0 && (
          <li>
            The table talks, for up to {countOf(options.talk, 'round')}. Anyone may lie. A decision
            can come with {countOf(options.messages, 'message')} of{' '}
            {countOf(options.characters, 'character')}.
          </li>
        )}
        <li>
          All vote at once, in the open. A tie rejects the team, and five rejections in a row win
          the game for the spies.
        </li>
        <li>
          Each member of an approved team plays a card in secret. Only a spy can sabotage, and only
          the number of sabotages is shown. One fails the mission
          {hasStar && ', but a starred mission takes two'}.
        </li>
      </ol>
      {options.talk === 0 && <p>This table is played without talk.</p>}
      {options.anonymous && <p>The players know each other only as Ann, Bob, Cy and so on.</p>}
      <table>
        <thead>
          <tr>
            <th scope="col">Players</th>
            <th scope="col">Spies</th>
            <th scope="col">Team sizes, mission by mission</th>
          </tr>
        </thead>
        <tbody>
          {sizes.map((players) => (
            <tr key={players}>
              <td>{players}</td>
              <td>{spiesFor(players)}</td>
              <td>
                {missionsFor(players)
                  .map(({ size, failsAt }) => `${size}${failsAt > 1 ? '*' : ''}`)
                  .join(', ')}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
