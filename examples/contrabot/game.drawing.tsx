// How Contrabot looks in a browser. Agon finds this file by its name, beside game.ts.
import { type BoardProps, type Control, type Drawing, seatColour, useState } from 'agon/drawing';
import { TILES } from './rules.ts';
import type { Contrabot } from './types.ts';

/** One moment. By seat, its view, if that may be shown. */
interface Picture {
  scores: number[];
  views: (Contrabot['view'] | null)[];
}

const BITS = Array.from({ length: TILES }, (_, tile) => 1 << tile);

function Code({ code }: { code: number }) {
  return (
    <span class="code" role="img" aria-label={`Code ${code}`}>
      {BITS.map((bit) => (
        <i key={bit} class={code & bit ? 'black' : 'white'} />
      ))}
    </span>
  );
}

function Board({ picture, names, control }: BoardProps<Contrabot, Picture>) {
  return (
    <div class="stack">
      <div class="smugglers">
        {picture.views.map((view, seat) => (
          <section key={seat} class="card stack" style={{ borderColor: seatColour(seat) }}>
            <h2 class="clip">{names[seat]}</h2>
            <b>{picture.scores[seat]}</b>
            {view && view.turn > 0 && (
              <p>
                Last box <Code code={view.code} /> {view.fate}
              </p>
            )}
            {view?.contact.map((code, at) => (
              <p key={at} class="muted">
                The contact knows <Code code={code} />
              </p>
            ))}
          </section>
        ))}
      </div>
      {control && !control.isOver && <Packing control={control} />}
    </div>
  );
}

/** Only a person who plays gets a `control`. */
function Packing({ control }: { control: Control<Contrabot> }) {
  const [code, setCode] = useState(0);
  const send = (contraband: boolean) => control.isAsked && control.act({ code, contraband });
  return (
    <div class="card row">
      <span class="code">
        {BITS.map((bit, tile) => (
          <button
            key={bit}
            type="button"
            class={code & bit ? 'black' : 'white'}
            aria-label={`Tile ${tile + 1} is ${code & bit ? 'black' : 'white'}`}
            onClick={() => setCode(code ^ bit)}
          />
        ))}
      </span>
      <button type="button" class="primary" onClick={() => send(true)}>
        Send contraband
      </button>
      <button type="button" onClick={() => send(false)}>
        Send it empty
      </button>
    </div>
  );
}

const drawing: Drawing<Contrabot, Picture> = {
  whole: (referee) => ({
    scores: [...referee.outcome().scores],
    views: [referee.view(0), referee.view(1)],
  }),
  seen: ({ seat, view }) => ({
    scores: view.scores,
    views: [0, 1].map((it) => (it === seat ? view : null)),
  }),
  live: (publicView) => ({ scores: (publicView as Picture).scores, views: [null, null] }),
  scoresIn: ({ scores }) => scores,
  Board,
  turnsPerSecond: 1,
  styles: `
    .smugglers { display: grid; grid-template-columns: repeat(auto-fit, minmax(260px, 1fr)); gap: 1em }
    .smugglers > * { min-height: 19em; border-top-width: 6px }
    .smugglers b { font-size: 3em }
    .code { display: inline-flex; gap: 2px; margin-inline: 0.4em; vertical-align: middle }
    .code > * { width: 1.6em; height: 1.6em; padding: 0; border: 1px solid var(--muted); border-radius: 3px }
    .code .black { background: #111 }
    .code .white { background: #fff }`,
};

export default drawing;
