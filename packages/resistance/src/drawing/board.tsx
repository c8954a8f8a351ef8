import type { BoardProps } from '@agon/engine/drawing';
import { useMemo, useState } from 'preact/hooks';
import { callNames } from '../talk/names.ts';
import type { Resistance } from '../types.ts';
import { Feed } from './feed.tsx';
import { Icon } from './icons.tsx';
import { Matrix } from './matrix.tsx';
import type { Picture } from './picture.ts';
import { Chat } from './play/chat.tsx';
import { Choices } from './play/choices.tsx';
import { RoleCard } from './play/role-card.tsx';
import { useDecision } from './play/use-decision.ts';
import { RoundTable, TableKey } from './round-table.tsx';
import { describeSituation, lastOutcome } from './situation.ts';
import { ReadAloud } from './speech/read-aloud.tsx';
import { Votes } from './votes.tsx';

type Props = BoardProps<Resistance, Picture>;

export function Board(props: Props) {
  const { scenario, picture, before, seat, notes, control } = props;
  const called = useMemo(() => callNames(picture.table.names), [picture.table.names]);
  const decision = useDecision(picture, control);
  const player = control && seat !== undefined ? { control, seat, picture, called } : undefined;
  const outcome = lastOutcome(picture);
  // A seat's point of view has no notes but its own.
  const readable = notes.map((note, author) => ((seat ?? author) === author ? note : undefined));
  return (
    <div class="rs-board" data-playing={player !== undefined}>
      <div class="rs-scene">
        {seat !== undefined && <RoleCard {...{ picture, called, seat }} isPlayer={!!player} />}
        <RoundTable
          {...{ picture, called, seat }}
          captions={captionsOf(props, called)}
          awaited={control?.awaited}
          picking={decision.picking}
        />
        <TableKey />
        <div
          class="rs-situation"
          data-asked={decision.isOpen}
          data-over={picture.view.phase === 'over'}
        >
          <p role="status" aria-live={player ? 'polite' : 'off'}>
            <span class="rs-outcome" data-good={outcome?.isGood}>
              {outcome && <Icon name={outcome.isGood ? 'yes' : 'no'} />}
              {outcome ? `${outcome.text}. ` : 'The roles are dealt. '}
            </span>
            {describeSituation(picture, player?.seat)}
          </p>
          {player && <Choices {...player} decision={decision} />}
        </div>
      </div>
      <section class="rs-talk" aria-label="Table talk">
        <header>
          <h3>Table talk</h3>
          <ReadAloud {...{ picture, before }} chat={control?.chat} listener={player?.seat} />
        </header>
        <Feed {...{ picture, called, seat }} chat={control?.chat} />
        {scenario.options.talk === 0 ? (
          <p class="rs-silence">This table is played without talk.</p>
        ) : (
          player &&
          !player.control.isOver && (
            <Chat {...player} options={scenario.options} onSaid={decision.answerRound} />
          )
        )}
      </section>
      <Records {...{ picture, called }} notes={readable} />
    </div>
  );
}

/** Where there is room for only one of the two, buttons choose it. */
function Records(props: Parameters<typeof Matrix>[0]) {
  const [chosen, choose] = useState('Votes');
  return (
    <div class="rs-records" data-chosen={chosen} style={{ '--rows': props.called.length + 1 }}>
      <div class="rs-tabs">
        {['Votes', 'Suspicions'].map((tab) => (
          <button
            key={tab}
            type="button"
            class="plain"
            aria-pressed={tab === chosen}
            onClick={() => choose(tab)}
          >
            {tab}
          </button>
        ))}
      </div>
      <Votes {...props} />
      <Matrix {...props} />
    </div>
  );
}

function captionsOf({ scenario, picture, names, seat: own, control }: Props, called: string[]) {
  const isMasked = scenario.options.anonymous && own !== undefined && !picture.view.spies;
  return called.map((name, seat) => {
    if (control && seat === own) return 'you';
    if (isMasked) return undefined;
    if (scenario.options.anonymous) return names[seat];
    if (control) return control.people.includes(seat) ? 'person' : undefined;
    // A full name that starts alike would add nothing.
    const bare = names[seat].replace(/#\d+$/, '');
    return name.startsWith(bare) || bare.startsWith(name) ? undefined : names[seat];
  });
}
