import type { BotView, HistoriesView } from '@agon/arena/client';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { contestRoute } from '../arena/api.ts';
import { useApi } from '../arena/use-api.ts';
import { Chart } from '../parts/chart.tsx';
import { formatElo } from '../parts/format.ts';
import { WhenLoaded } from '../parts/notice.tsx';
import { Switch } from '../parts/switch.tsx';
import { useLingering } from '../parts/use-lingering.ts';
import { type Axis, linesOf, upToDate } from './history-lines.ts';

interface RatingHistoryProps {
  readonly contest: string;
  readonly ids: readonly number[];
  /** Has the present ratings of any of them. */
  readonly known: readonly BotView[];
  /** It is loaded again when this changes. */
  readonly trigger: unknown;
  /** What goes under the chart. */
  readonly children?: ComponentChildren;
}

export function RatingHistory({ contest, ids, known, trigger, children }: RatingHistoryProps) {
  const [axis, setAxis] = useState<Axis>('Games');
  const loaded = useLingering(
    useApi<HistoriesView>(contestRoute(contest, `history?bots=${ids}`), trigger),
  );
  const { xs, lines } = useMemo(() => {
    const now = new Date().toISOString();
    const histories = (loaded.data?.items ?? []).map((history) =>
      upToDate(
        history,
        known.find(({ id }) => id === history.bot),
        now,
      ),
    );
    return linesOf(histories, axis);
  }, [loaded.data, axis]);
  return (
    <section class="card stack history">
      <header class="heading">
        <h2>Rating history</h2>
        <Switch<Axis>
          label="Along the chart"
          options={{ Games: 'Games', Time: 'Time' }}
          value={axis}
          onChange={setAxis}
        />
      </header>
      <WhenLoaded loaded={loaded} failure="The history could not be loaded">
        {() =>
          xs.length > 0 ? (
            <Chart label="Elo" xs={xs} lines={lines} xName={axis} height={240} format={formatElo} />
          ) : (
            <p class="nothing">It begins with the first game.</p>
          )
        }
      </WhenLoaded>
      {children}
    </section>
  );
}
