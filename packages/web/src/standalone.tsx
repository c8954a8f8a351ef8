// The viewer with no arena: one replay, in a page that holds it.
import './styles/index.css';
import { decodeReplay, InputError } from '@agon/engine';
import { render } from 'preact';
import { Guard, WhenLoaded } from './parts/notice.tsx';
import { save } from './parts/save.ts';
import { useLoaded } from './parts/use-loaded.ts';
import { Logo } from './shell/logo.tsx';
import { followTheme, ThemeButton } from './shell/theme.tsx';
import { type GameScript, withDrawing } from './viewer/game-module.ts';
import { ReplayViewer } from './viewer/replay-viewer.tsx';

/** The element `replay` has the file, gzipped and in base64, and perhaps the turn to open it at. */
async function readReplay() {
  let bytes: Uint8Array<ArrayBuffer>;
  try {
    const text = atob(document.getElementById('replay')?.textContent ?? '');
    const packed = new Blob([Uint8Array.from(text, (character) => character.charCodeAt(0))]);
    const unpacked = packed.stream().pipeThrough(new DecompressionStream('gzip'));
    bytes = new Uint8Array(await new Response(unpacked).arrayBuffer());
  } catch {
    throw new InputError('This file is damaged or cut short. Ask for it again.');
  }
  const turn = location.search ? undefined : document.getElementById('replay')?.dataset.turn;
  const start = turn ? { turn: Number(turn) } : undefined;
  return { bytes, start, replay: decodeReplay(bytes, 'The replay') };
}

function Page({ script }: { script: GameScript }) {
  const loaded = useLoaded(script, async () => ({
    ...(await readReplay()),
    module: withDrawing(script),
  }));
  return (
    <>
      <header class="top-bar standalone">
        <Logo />
        <h1 class="clip">{document.title}</h1>
        <ThemeButton />
      </header>
      <main>
        <Guard title="This replay cannot be shown">
          <WhenLoaded loaded={loaded} failure="This replay cannot be opened">
            {({ bytes, ...shown }) => (
              <ReplayViewer {...shown} onSave={() => save('replay.agon', bytes)} />
            )}
          </WhenLoaded>
        </Guard>
      </main>
    </>
  );
}

export function show(script: GameScript): void {
  followTheme();
  addEventListener('DOMContentLoaded', () => {
    document.getElementById('stand-in')?.remove();
    render(<Page script={script} />, document.body);
  });
}
