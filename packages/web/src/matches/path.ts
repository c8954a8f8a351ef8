import type { Query } from '../arena/api.ts';
import { queryOf } from '../arena/api.ts';
import { contestPath } from '../parts/format.ts';

export const matchesPath = (contest: string, filters: Query) =>
  contestPath(contest, 'matches') + queryOf(filters);

/** The filters for the matches that records count. */
export const RATED = { stage: 'ladder', status: 'played' };
