import type { TableView } from '@agon/arena/tables';
import { ask } from '../arena/api.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { keptSeats } from './keys.ts';
import { VERDICTS } from './words.ts';

const MOST_LISTED = 6;

/** This browser's last games, so that one that was left can be found again. */
export function RecentTables({ contest }: { contest: string }) {
  const { data = [] } = useLoaded(contest, async () => {
    const seats = keptSeats.value.filter((it) => it.contest === contest).slice(0, MOST_LISTED);
    const found = await Promise.allSettled(seats.map(({ id }) => ask<TableView>(`/tables/${id}`)));
    return found.flatMap((it, at) =>
      it.status === 'fulfilled' && it.value.status !== 'abandoned'
        ? { ...it.value, seat: seats[at].seat }
        : [],
    );
  });
  if (data.length === 0) return null;
  return (
    <section class="card stack">
      <h2>Your games</h2>
      <ul class="recent-tables">
        {data.map(({ id, places, seat, scenario }) => {
          const { result } = places[seat];
          const others = places.flatMap(({ name }, at) => (at === seat || !name ? [] : name));
          return (
            <li key={id}>
              <a class="clip" href={`/tables/${id}`}>
                {others.length > 0 ? `With ${others.join(', ')}` : scenario}
              </a>
              <span class={result ? 'badge' : 'badge live'}>
                {result ? VERDICTS[result.verdict] : 'Under way'}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
