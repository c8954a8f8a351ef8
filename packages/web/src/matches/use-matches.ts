import type { MatchView } from '@agon/arena/client';
import { type Query, useList } from '../arena/lists.ts';
import { useNews } from '../arena/live.ts';
import { usePaced } from '../parts/use-paced.ts';

const REFRESH_MS = 2000;

/** Rows must not move under someone who is about to choose one. */
const isBeingRead = () =>
  (matchMedia('(hover: hover)').matches && document.querySelector('.match-rows:hover') !== null) ||
  document.querySelector('.match-rows :focus') !== null;

/** The newest that pass the filters, with those that end meanwhile. */
export function useMatches(contest: string, filters: Query, wanted: number) {
  const trigger = usePaced(useNews(contest).results, REFRESH_MS, isBeingRead);
  return useList<MatchView>('/matches', {
    query: { contest, ...filters },
    wanted,
    triggers: [filters.cursor ? null : trigger],
  });
}
