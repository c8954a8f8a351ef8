import '../tables/tables.css';
import type { TableView } from '@agon/arena/tables';
import { useRoute } from 'preact-iso';
import { ask } from '../arena/api.ts';
import { useSession } from '../arena/session.ts';
import { WhenLoaded } from '../parts/notice.tsx';
import { save } from '../parts/save.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { useTitle } from '../parts/use-title.ts';
import { linksOf } from '../tables/places.tsx';
import { TableTitle } from '../tables/table-title.tsx';
import { loadReplay } from '../viewer/load-replay.ts';
import { ReplayViewer } from '../viewer/replay-viewer.tsx';

export default function TableReplayPage() {
  const { id, match = '0' } = useRoute().params;
  const path = `/tables/${encodeURIComponent(id)}`;
  useTitle('Replay');
  const loaded = useLoaded(`${useSession()?.token} ${id} ${match}`, async () => {
    const table = await ask<TableView>(path);
    const file = `${path}/replay?match=${encodeURIComponent(match)}`;
    return { table, ...(await loadReplay(table.contest, file)) };
  });
  return (
    <WhenLoaded loaded={loaded} failure="This replay cannot be opened">
      {({ table, module, replay, bytes }) => (
        <>
          <TableTitle table={table}>
            <a class="button" href={path}>
              Back to the result
            </a>
          </TableTitle>
          <ReplayViewer
            key={replay}
            {...{ module, replay }}
            links={linksOf(table).slice(Number(match))}
            onSave={() => save(`${table.contest}.agon`, bytes)}
          />
        </>
      )}
    </WhenLoaded>
  );
}
