import { countOf, describeBudget, type Replay } from '@agon/engine';
import { useKeys } from '@agon/engine/drawing';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { LogExcerpt } from '../parts/fault.tsx';
import { Data } from './data.tsx';
import { SeatMark } from './players.tsx';

const MOST_FAULTS = 100;

interface PanelProps {
  readonly replay: Replay;
  readonly firstTab: string | null;
  /** For the first tab. */
  readonly children: ComponentChildren;
  onPick(turn: number): void;
}

/** The tabs beside the board. */
export function ReplayPanel({ replay, firstTab, children, onPick }: PanelProps) {
  const tabs: Record<string, () => ComponentChildren> = {
    Turn: () => children,
    ...(replay.faults.length > 0 && { Faults: () => <Faults replay={replay} onPick={onPick} /> }),
    Logs: () => <Logs replay={replay} />,
    Details: () => <Details replay={replay} />,
  };
  const titles = Object.keys(tabs);
  const [tab, setTab] = useState(titles.find((it) => it.toLowerCase() === firstTab) ?? 'Turn');
  useKeys(({ key }) => {
    if (key.toLowerCase() !== 'l') return false;
    setTab(tab === 'Logs' ? 'Turn' : 'Logs');
    return true;
  });
  return (
    <div class="card panel">
      <div class="tabs">
        {titles.map((title) => (
          <button
            key={title}
            type="button"
            aria-current={title === tab}
            onClick={() => setTab(title)}
          >
            {title}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section aria-label={tab} tabIndex={0}>
        {tabs[tab]()}
      </section>
    </div>
  );
}

function Faults({ replay: { faults, players }, onPick }: Pick<PanelProps, 'replay' | 'onPick'>) {
  return (
    <div class="fault-list">
      {faults.slice(0, MOST_FAULTS).map(({ seat, turn, kind }) => (
        <button key={`${turn} ${seat}`} type="button" class="quiet" onClick={() => onPick(turn)}>
          <SeatMark seat={seat} />
          <span class="clip">{players[seat]}</span>
          <span class="badge bad">{kind}</span>
          <small>turn {turn}</small>
        </button>
      ))}
      {faults.length > MOST_FAULTS && (
        <p class="muted">And {countOf(faults.length - MOST_FAULTS, 'more', 'more')}.</p>
      )}
    </div>
  );
}

function Logs({ replay: { logs, players } }: { replay: Replay }) {
  if (!logs.some((log) => log.trim()))
    return <p class="muted">No logs. In an arena, only a bot's owner gets what it printed.</p>;
  return (
    <div class="stack">
      {logs.map(
        (log, seat) => log.trim() && <LogExcerpt key={seat} title={players[seat]} log={log} />,
      )}
    </div>
  );
}

function Details({ replay: { game, scenario, seed, budget } }: { replay: Replay }) {
  return (
    <Data
      value={{
        Game: `${game.id}, version ${game.version}`,
        Scenario: scenario.name,
        Options: scenario.options,
        Budget: describeBudget(budget),
        Seed: seed,
      }}
    />
  );
}
