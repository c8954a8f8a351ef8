import type { Proposal } from '../types.ts';
import { Icon, Unseen } from './icons.tsx';
import { endOfMission, type Picture } from './picture.ts';
import { SeatHeading } from './seat-heading.tsx';
import { useFollowing } from './use-following.ts';

interface Props {
  readonly picture: Picture;
  readonly called: readonly string[];
}

type Column = Pick<Proposal, 'mission' | 'attempt' | 'leader' | 'team'> & Partial<Proposal>;

/** Every proposal, with its leader, its team and each seat's vote. */
export function Votes({ picture, called }: Props) {
  const { table, view, roles } = picture;
  const { scroller } = useFollowing('across');
  const { phase, mission, attempt, leader, team } = view;
  const isOpen = phase !== 'mission' && phase !== 'over';
  const columns: Column[] = [
    ...view.proposals,
    ...(isOpen ? [{ mission, attempt, leader, team: team ?? [] }] : []),
  ];
  return (
    <section class="rs-record rs-votes" aria-label="Votes">
      <h3>Votes</h3>
      <div {...scroller}>
        <table>
          <thead>
            <tr>
              <th scope="row">Mission</th>
              {table.missions.slice(0, mission).map((_, at) => {
                const tries = columns.filter((it) => it.mission === at + 1);
                const result = endOfMission(picture, at + 1)?.result;
                return (
                  <th key={at} scope="col" colSpan={tries.length} data-first data-result={result}>
                    {at + 1}
                    {result && <Icon name={result === 'success' ? 'resistance' : 'spy'} />}
                    {result && <Unseen>{`, a ${result}`}</Unseen>}
                  </th>
                );
              })}
            </tr>
          </thead>
          <tbody>
            {called.map((name, seat) => (
              <tr key={seat}>
                <SeatHeading seat={seat} name={name} side={roles[seat]} />
                {columns.map((column, at) => {
                  const vote = column.votes?.[seat];
                  const isMember = column.team.includes(seat);
                  const facts = [
                    column.leader === seat && 'leader',
                    isMember && 'on the team',
                    vote !== undefined && (vote ? 'for' : 'against'),
                  ];
                  const label = facts.filter(Boolean).join(', ');
                  return (
                    <td key={at} data-first={column.attempt === 1} title={label}>
                      <span
                        class="rs-ballot"
                        data-member={isMember}
                        data-leader={column.leader === seat}
                      >
                        {vote !== undefined && <Icon name={vote ? 'yes' : 'no'} />}
                        <Unseen>{label}</Unseen>
                      </span>
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="rs-key" aria-hidden="true">
        <span>
          <Icon name="yes" />
          For
        </span>
        <span>
          <Icon name="no" />
          Against
        </span>
        <span>
          <span class="rs-ballot" data-member />
          On the team
        </span>
        <span>
          <span class="rs-ballot" data-leader />
          Leader
        </span>
      </p>
    </section>
  );
}
