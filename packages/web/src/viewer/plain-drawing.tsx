// For a game that has no drawing: its own text, and its views as they are.
import type { Game } from '@agon/engine';
import type { BoardProps, Control, Drawing } from '@agon/engine/drawing';
import { useState } from 'preact/hooks';
import { Data } from './data.tsx';

interface Picture {
  readonly text?: string;
  readonly publicView?: unknown;
  /** By seat. */
  readonly views?: readonly unknown[];
  readonly own?: { readonly briefing: unknown; readonly view: unknown };
}

export function plainDrawing(game: Game): Drawing {
  // A schema that lists its values lets a person choose with buttons.
  const { values } = game.action._zod;
  const drawing: Drawing<never, Picture> = {
    whole: (referee) => ({
      text: referee.draw?.(),
      publicView: referee.publicView?.(),
      views: referee.outcome().scores.map((_, seat) => referee.view(seat)),
    }),
    seen: ({ briefing, view }) => ({ own: { briefing, view } }),
    live: (publicView) => ({ publicView: publicView ?? undefined }),
    Board: (props) => <Board {...props} choices={values && [...values]} />,
    turnsPerSecond: 2,
  };
  return drawing as Drawing;
}

type PlainProps = BoardProps<never, Picture> & { readonly choices?: readonly unknown[] };

function Board({
  picture: { text, publicView, views = [], own },
  names,
  control,
  choices,
}: PlainProps) {
  const parts = [
    ['What everyone knows', publicView],
    ...views.map((view, seat) => [`What ${names[seat]} sees`, view]),
    ['The view', own?.view],
    ['The briefing', own?.briefing],
  ].filter(([, value]) => value !== undefined) as [string, unknown][];
  return (
    <div class="stack">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <section class="plain-board" aria-label="The position" tabIndex={0}>
        {text && <pre class="card">{text}</pre>}
        {parts.map(([title, value], at) => (
          <div class="card" key={at}>
            <h2>{title}</h2>
            <Data value={value} />
          </div>
        ))}
        {!text && parts.length === 0 && (
          <p class="card muted">This game shows nothing to spectators until the match is over.</p>
        )}
      </section>
      {control && !control.isOver && <Actions control={control} choices={choices} />}
    </div>
  );
}

function Actions({ control, choices }: { control: Control; choices?: readonly unknown[] }) {
  const [typed, setTyped] = useState('');
  if (choices)
    return (
      <div class="row">
        {choices.map((choice, at) => (
          <button
            key={at}
            type="button"
            aria-disabled={!control.isAsked}
            onClick={() => control.isAsked && control.act(choice)}
          >
            {String(choice)}
          </button>
        ))}
      </div>
    );
  const submit = (event: Event) => {
    event.preventDefault();
    if (control.isAsked) control.act(parseAction(typed));
  };
  return (
    <form class="row" onSubmit={submit}>
      <label>
        Your action, as JSON{' '}
        <input value={typed} onInput={({ currentTarget }) => setTyped(currentTarget.value)} />
      </label>
      <button type="submit" class="primary" aria-disabled={!control.isAsked}>
        Play it
      </button>
    </form>
  );
}

/** A bare word is text. If the game wants something else, its refusal says what. */
function parseAction(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    return typed.trim();
  }
}
