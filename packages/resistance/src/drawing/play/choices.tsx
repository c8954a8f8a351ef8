import { useKeys } from '@agon/engine/drawing';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from '../icons.tsx';
import { lastSpeakers } from '../picture.ts';
import { listSeats } from '../situation.ts';
import type { PlayerProps } from './player.ts';
import type { Decision } from './use-decision.ts';

type Props = PlayerProps & { readonly decision: Decision };

interface Choice {
  readonly label: string;
  readonly shortcut?: string;
  readonly icon?: IconName;
  readonly look?: 'primary';
  readonly isPressed?: boolean;
  /** Without it, the choice cannot be made yet. */
  readonly choose?: () => void;
}

const LEAVING = 'You still hear everything, and what you write goes with your votes.';

/** The buttons of the decision at hand, with their keys. */
export function Choices(props: Props) {
  const { control, picture, called, decision } = props;
  const { isOpen, picking } = decision;
  const choices = choicesOf(props);
  const group = useRef<HTMLFieldSetElement>(null);

  useKeys(({ key, repeat }) => {
    const seat = /^\d$/.test(key) ? Number(key) : called.length;
    const choose =
      picking && seat < called.length
        ? () => picking.toggle(seat)
        : choices.find((it) => it.shortcut === key.toUpperCase())?.choose;
    // A key that is held must not also make the next decision.
    if (!repeat) choose?.();
    return choose !== undefined;
  });

  // The group takes the focus, not a button, which a second press of Enter would choose unseen.
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isFree = focused === document.body || focused?.matches('main, .rs-scene *');
    if (isOpen && isFree) group.current?.focus({ preventScroll: true });
  }, [isOpen, control.turn]);

  if (control.isOver) return null;
  return (
    <fieldset ref={group} class="rs-choices" aria-label="Your decision" tabIndex={-1}>
      <div>
        {choices.map(({ label, shortcut, icon, look, isPressed, choose }) => (
          <button
            key={label}
            type="button"
            class={look}
            disabled={!choose}
            aria-pressed={isPressed}
            aria-keyshortcuts={shortcut}
            onClick={choose}
          >
            {icon && <Icon name={icon} />}
            {label}
            {shortcut && <kbd>{shortcut}</kbd>}
          </button>
        ))}
      </div>
      <p>
        <span aria-live="polite">{hintOf(props)}</span>
        {isOpen && picture.view.phase === 'talk' && (
          <button type="button" class="quiet" title={LEAVING} onClick={() => control.act('quiet')}>
            Skip these rounds from now on
          </button>
        )}
      </p>
    </fieldset>
  );
}

function choicesOf({ control, seat, picture: { view, roles }, decision }: Props): Choice[] {
  const { isOpen, picking, earlyVote } = decision;
  const { phase } = view;
  if (picking) {
    const isFull = picking.team.length === view.teamSize;
    const choose = isFull ? () => control.act(picking.team) : undefined;
    return [{ label: 'Propose', shortcut: 'P', icon: 'team', look: 'primary', choose }];
  }
  const vote = (approve: boolean) => ({
    icon: approve ? ('yes' as const) : ('no' as const),
    isPressed: phase === 'talk' ? earlyVote === approve : undefined,
    choose: () => decision.vote(approve),
  });
  const votes: Choice[] = [
    { label: 'Approve', shortcut: 'Y', ...vote(true) },
    { label: 'Reject', shortcut: 'N', ...vote(false) },
  ];
  if (!isOpen) return phase === 'talk' ? votes : [];
  if (phase === 'vote') return votes;
  if (phase === 'talk') {
    return [
      ...votes,
      {
        label: 'Listen',
        shortcut: 'L',
        icon: 'talk',
        look: 'primary',
        choose: decision.answerRound,
      },
    ];
  }
  const sabotage = roles[seat] === 'spy' ? () => control.act('sabotage') : undefined;
  return [
    { label: 'Support', shortcut: 'S', icon: 'resistance', choose: () => control.act('support') },
    { label: 'Sabotage', shortcut: 'X', icon: 'spy', choose: sabotage },
  ];
}

function hintOf({ control, seat, picture: { view, roles }, called, decision }: Props): string {
  const { isOpen, picking, earlyVote } = decision;
  if (picking) {
    const missing = view.teamSize - picking.team.length;
    return missing > 0
      ? `Choose ${missing} more at the table, or press their numbers.`
      : `Send ${listSeats(picking.team, called, seat)}?`;
  }
  if (!isOpen) {
    const others = control.awaited.filter((it) => it !== seat);
    const waiting =
      others.length > 0 ? `Waiting for ${listSeats(others, called)}.` : 'Waiting for the others.';
    if (view.phase !== 'talk' || earlyVote === undefined) return waiting;
    return `${waiting} You will ${earlyVote ? 'approve' : 'reject'} when the talk ends.`;
  }
  // Bots hear a line only once its round is over.
  if (view.phase === 'talk')
    return lastSpeakers(view).includes(seat)
      ? 'Listen to hear the answers.'
      : 'Talk, listen, or vote now.';
  if (view.phase === 'vote') return 'Your vote. All are shown at once, and a tie rejects.';
  return roles[seat] === 'spy'
    ? 'Your card. Only the number of sabotages is shown.'
    : 'Your card. The resistance always supports.';
}
