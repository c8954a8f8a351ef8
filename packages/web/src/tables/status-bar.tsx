import type { TableView } from '@agon/arena/tables';
import type { Game } from '@agon/engine';
import { useKeys } from '@agon/engine/drawing';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../parts/icon.tsx';
import { useNow } from '../parts/use-now.ts';
import type { Visit } from './visit.ts';

const HURRY_SECONDS = 10;

interface Props {
  readonly visit: Visit;
  readonly table: TableView;
  readonly game: Game;
}

const names = new Intl.ListFormat('en');

function describe({ seat, scene, status }: Visit, { places, isRealTime }: TableView) {
  if (!scene || !status) return 'Waiting for the bots to be ready';
  if (scene.isOver) return 'The game is over';
  if (seat !== null && places[seat].hasResigned) return 'You have resigned';
  const others = status.awaited.filter((it) => it !== seat).map((it) => places[it].name as string);
  if (isRealTime && seat !== null && status.awaited.includes(seat))
    return scene.turn === 0 ? 'It starts with your first move' : 'Paused until your next move';
  if (status.isAsked && !isRealTime) return 'Your move';
  if (others.length > 0) return `Waiting for ${names.format(others)}`;
  if (seat === null) return 'You are watching';
  return isRealTime ? 'Playing' : 'Waiting for the others';
}

/** Whose move it is, and what a player can do besides moving. */
export function StatusBar({ visit, table, game }: Props) {
  const { seat, scene, deadline } = visit;
  const isPlaying = seat !== null && !table.places[seat].hasResigned && !scene?.isOver;
  const isAlone = table.places.filter(({ bot }) => bot === null).length === 1;
  return (
    <div class="row table-status">
      <p role="status" class={visit.isAsked ? 'clip asked' : 'clip'}>
        {describe(visit, table)}
      </p>
      {deadline !== null && <Countdown key={deadline} deadline={deadline} />}
      {isPlaying && isAlone && table.isRealTime && scene && <Pause visit={visit} game={game} />}
      {isPlaying && <Resign visit={visit} />}
    </div>
  );
}

function Countdown({ deadline }: { deadline: number }) {
  const seconds = Math.max(0, Math.ceil((deadline - useNow(250)) / 1000));
  const isShort = seconds <= HURRY_SECONDS;
  return (
    <b role="timer" aria-label="Time left" class={isShort ? 'bad' : undefined}>
      {isShort && <Icon name="warning" />} {Math.floor(seconds / 60)}:
      {String(seconds % 60).padStart(2, '0')}
    </b>
  );
}

function Pause({ visit, game }: Omit<Props, 'table'>) {
  const isPaused = visit.status?.isPaused;
  const pause = () => visit.request({ type: 'pause' });
  const toggle = () => (isPaused ? visit.act(game.people?.realTime?.idle) : pause());
  useEffect(() => {
    document.addEventListener('visibilitychange', pause);
    return () => document.removeEventListener('visibilitychange', pause);
  }, [visit]);
  useKeys(({ key }) => {
    if (key === 'Escape') toggle();
    return key === 'Escape';
  });
  const onClick = ({ detail, currentTarget }: MouseEvent) => {
    // After a click with the mouse, the space bar should be the game's again.
    if (detail > 0) (currentTarget as HTMLElement).blur();
    toggle();
  };
  return (
    <button type="button" aria-keyshortcuts="Escape" title="Esc" onClick={onClick}>
      <Icon name={isPaused ? 'play' : 'pause'} />
      {!isPaused ? 'Pause' : visit.scene?.turn ? 'Go on' : 'Start'}
    </button>
  );
}

/** One button that is pressed twice, so that the keyboard's focus stays where it is. */
function Resign({ visit }: { visit: Visit }) {
  const [isSure, setSure] = useState(false);
  return (
    <button
      type="button"
      class="danger"
      onClick={() => (isSure ? visit.request({ type: 'resign' }) : setSure(true))}
      onBlur={() => setSure(false)}
    >
      {isSure ? 'Really resign?' : 'Resign'}
    </button>
  );
}
