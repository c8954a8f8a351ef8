import { MISSIONS_TO_WIN } from '../../rules.ts';
import { Icon } from '../icons.tsx';
import { listSeats } from '../situation.ts';
import type { PlayerProps } from './player.ts';

type Props = Omit<PlayerProps, 'control'> & { readonly isPlayer: boolean };

export function RoleCard({ picture: { table, view, roles }, called, seat, isPlayer }: Props) {
  const isSpy = roles[seat] === 'spy';
  const mates = [...roles.keys()].filter((it) => it !== seat && roles[it] === 'spy');
  const hasWon = isSpy !== (view.successes === MISSIONS_TO_WIN);
  const aim = isSpy
    ? `With ${listSeats(mates, called)}. Fail three missions.`
    : `${table.spyCount} others are spies. Pass three missions.`;
  return (
    <div class="rs-role" data-role={roles[seat]}>
      <Icon name={isSpy ? 'spy' : 'resistance'} />
      <p>
        <b>
          {isPlayer ? `You are ${called[seat]},` : `${called[seat]} is`}{' '}
          {isSpy ? 'a spy' : 'of the resistance'}
        </b>
        {view.spies
          ? `${isSpy ? 'The spies have' : 'The resistance has'} ${hasWon ? 'won' : 'lost'}.`
          : aim}
      </p>
    </div>
  );
}
