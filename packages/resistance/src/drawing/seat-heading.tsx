import type { Seat } from '@agon/engine';
import type { Role } from '../types.ts';
import { Icon, Token, Unseen } from './icons.tsx';

interface Props {
  readonly seat: Seat;
  readonly name: string;
  readonly side: Role | null;
}

/** The start of a seat's row. */
export function SeatHeading({ seat, name, side }: Props) {
  return (
    <th scope="row" title={name}>
      <span class="rs-who">
        <Token seat={seat} />
        <span class="rs-name clip">{name}</span>
        {side === 'spy' && <Icon name="spy" />}
        {side === 'spy' && <Unseen>, a spy</Unseen>}
      </span>
    </th>
  );
}
