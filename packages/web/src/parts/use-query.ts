import { useLocation } from 'preact-iso';
import { queryOf } from '../arena/api.ts';

type Changes = Parameters<typeof queryOf>[0];

/** A page's settings, which are kept in its address. A value that is changed to nothing is left out. */
export function useQuery() {
  const { path, query, route } = useLocation();
  const hrefWith = (changes: Changes) => path + queryOf({ ...query, ...changes });
  return {
    query: query as Readonly<Record<string, string | undefined>>,
    hrefWith,
    change: (changes: Changes) => route(hrefWith(changes), true),
  };
}
