import { decodeReplay, InputError, MAX_REPLAY_BYTES, quote } from '@agon/engine';
import { useEffect, useState } from 'preact/hooks';
import { useEvent } from '../arena/live.ts';
import { Loading, Notice, Problem } from '../parts/notice.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useTitle } from '../parts/use-title.ts';
import { loadGame } from '../viewer/load-game.ts';
import { ReplayViewer } from '../viewer/replay-viewer.tsx';

/** Shows a replay file from the reader's own machine, which it never leaves. */
export default function OpenPage() {
  const { contests } = useEvent();
  const [file, setFile] = useState<File | null>(null);
  useTitle(file?.name ?? 'Open a replay');
  const { data, error } = useLoaded(file, async () => {
    const { name } = file as File;
    const bytes = await (file as File).slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer();
    const replay = decodeReplay(new Uint8Array(bytes), name);
    const contest = contests.find(({ game }) => game.id === replay.game.id);
    if (contest) return { replay, module: await loadGame(contest.name) };
    throw new InputError(
      `${name} is of ${quote(replay.game.id)}, which this event does not have. \`agon replay FILE --open\` shows it.`,
    );
  });
  useEffect(() => {
    const take = (event: DragEvent) => {
      event.preventDefault();
      if (event.dataTransfer?.files[0]) setFile(event.dataTransfer.files[0]);
    };
    const stopper = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, take, stopper);
    return () => stopper.abort();
  }, []);

  const picker = (
    <label class="button picker">
      {file ? 'Open another' : 'Choose a file'}
      <input
        class="unseen"
        type="file"
        onChange={({ currentTarget }) => setFile(currentTarget.files?.[0] ?? file)}
      />
    </label>
  );
  if (!file)
    return (
      <Notice title="Open a replay file">
        <p>
          Drop one here, such as <code>agon match --replay</code> saves. It stays on your machine.
        </p>
        {picker}
      </Notice>
    );
  return (
    <>
      <div class="row match-title">
        <h1 class="clip">{file.name}</h1>
        {picker}
      </div>
      {error && <Problem title="This replay cannot be opened" error={error} />}
      {data ? <ReplayViewer key={file} {...data} start={{}} /> : !error && <Loading />}
    </>
  );
}
