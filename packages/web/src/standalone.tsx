// The viewer with no arena: one replay, in a page that holds it.
import './styles/index.css';
import { decodeReplay } from '@agon/engine';
import { Guard, WhenLoaded } from './parts/notice.tsx';
import { save } from './parts/save.ts';
import { useLoaded } from './parts/use-loaded.ts';
import { Logo } from './shell/logo.tsx';
import { showAlone, unpack } from './shell/lone-page.tsx';
import { ThemeButton } from './shell/theme.tsx';
import { type GameScript, withDrawing } from './viewer/game-module.ts';
import { ReplayViewer } from './viewer/replay-viewer.tsx';

/** The element `replay` has the file, and perhaps the turn to open it at. */
async function readReplay() {
  const bytes = await unpack('replay');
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

export const show = (script: GameScript) => showAlone(<Page script={script} />);
