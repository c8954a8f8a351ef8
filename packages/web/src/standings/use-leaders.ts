import type { LeaderboardView } from '@agon/arena/client';
import { contestRoute } from '../arena/api.ts';
import { useNews } from '../arena/live.ts';
import { useApi } from '../arena/use-api.ts';
import type { Loaded } from '../parts/use-loaded.ts';

/** The top 25, live. Until the socket has told them, they are asked for. */
export function useLeaders(contest: string): Loaded<LeaderboardView> {
  const { leaderboard } = useNews(contest);
  const asked = useApi<LeaderboardView>(
    leaderboard ? null : contestRoute(contest, 'leaderboard?limit=25'),
  );
  return leaderboard ? { data: leaderboard, reload: asked.reload } : asked;
}
