import type { Seat } from '@agon/engine';
import { Icon, type IconName, Token, Unseen } from './icons.tsx';
import { lastSpeakers, type Picture } from './picture.ts';
import { Track } from './track.tsx';

/** A team that a person is putting together. */
export interface Picking {
  readonly team: readonly Seat[];
  toggle(seat: Seat): void;
}

interface Props {
  readonly picture: Picture;
  readonly called: readonly string[];
  /** By seat, what else it is known as, if anything. */
  readonly captions: readonly (string | undefined)[];
  /** It sits nearest the viewer. */
  readonly seat?: Seat;
  readonly awaited?: readonly Seat[];
  readonly picking?: Picking;
}

const MARKS = {
  leader: 'Leader',
  team: 'On the team',
  yes: 'Last voted for',
  no: 'Last voted against',
  talk: 'Just spoke',
  awaited: 'Awaited',
} satisfies Partial<Record<IconName, string>>;
type Mark = keyof typeof MARKS;

export function RoundTable({ picture, called, captions, seat: own, awaited, picking }: Props) {
  const { view, roles } = picture;
  const isOn = view.phase !== 'over';
  const team = picking?.team ?? (isOn ? view.team : null) ?? [];
  const votes = view.proposals.at(-1)?.votes;
  const speakers = lastSpeakers(view);
  const marksOf = (seat: Seat) => {
    const applies: Record<Mark, boolean | undefined> = {
      leader: isOn && seat === view.leader,
      team: team.includes(seat),
      yes: votes?.[seat] === true,
      no: votes?.[seat] === false,
      talk: speakers.includes(seat),
      awaited: awaited?.includes(seat),
    };
    return (Object.keys(MARKS) as Mark[]).filter((mark) => applies[mark]);
  };
  const Chair = picking ? 'button' : 'div';
  return (
    <div class="rs-table" data-phase={view.phase} data-crowded={called.length > 7}>
      <div class="rs-cloth" />
      <Track picture={picture} />
      <ul aria-label="Seats">
        {called.map((name, seat) => {
          const angle = (2 * Math.PI * (seat - (own ?? 0))) / called.length;
          const role = roles[seat];
          return (
            <li
              key={seat}
              data-far={Math.cos(angle) < -0.1}
              style={{ '--x': -Math.sin(angle), '--y': Math.cos(angle) }}
            >
              <Chair
                class="rs-chair plain"
                data-on-team={team.includes(seat)}
                title={captions[seat] ? `${name} (${captions[seat]})` : name}
                aria-pressed={picking && team.includes(seat)}
                aria-keyshortcuts={picking && String(seat)}
                onClick={picking && (() => picking.toggle(seat))}
              >
                <span class="rs-name clip">{name}</span>
                {captions[seat] && <small class="rs-caption clip">{captions[seat]}</small>}
                <span class="rs-face">
                  <Token seat={seat} />
                  {marksOf(seat).map((mark) => (
                    <span key={mark} class="rs-mark" data-mark={mark} title={MARKS[mark]}>
                      <Icon name={mark} />
                      <Unseen>{`, ${MARKS[mark]}`}</Unseen>
                    </span>
                  ))}
                  {role === 'spy' && <span class="rs-spy">Spy</span>}
                  {role === 'resistance' && <Unseen>, of the resistance</Unseen>}
                </span>
              </Chair>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

const KEY = { ...MARKS, yes: '', no: 'Last vote' };

export function TableKey() {
  return (
    <p class="rs-key" aria-hidden="true">
      {(['leader', 'team', 'talk', 'yes', 'no'] as const).map((mark) => (
        <span key={mark}>
          <span class="rs-mark" data-mark={mark}>
            <Icon name={mark} />
          </span>
          {KEY[mark]}
        </span>
      ))}
    </p>
  );
}
