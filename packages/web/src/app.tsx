import { LocationProvider, lazy, Route, Router } from 'preact-iso';
import { exec } from 'preact-iso/router';
import { NotFound, Problem } from './parts/notice.tsx';
import { Layout } from './shell/layout.tsx';

// Each page has a default export. It gets its parameters from `useRoute`, or `useContest`.
const PAGES = Object.entries({
  '/': () => import('./pages/home.tsx'),
  '/bots/:id': () => import('./pages/bot.tsx'),
  '/c/:contest': () => import('./pages/leaderboard.tsx'),
  '/c/:contest/crosstable': () => import('./pages/crosstable.tsx'),
  '/c/:contest/analysis': () => import('./pages/analysis.tsx'),
  '/c/:contest/finals': () => import('./pages/finals.tsx'),
  '/c/:contest/matches': () => import('./pages/matches.tsx'),
  '/c/:contest/live': () => import('./pages/live.tsx'),
  '/matches/:id': () => import('./pages/match.tsx'),
  '/projector': () => import('./pages/projector.tsx'),
  '/open': () => import('./pages/open.tsx'),
  '/c/:contest/rules': () => import('./pages/rules.tsx'),
  '/c/:contest/play': () => import('./pages/play.tsx'),
  '/tables/:id': () => import('./pages/table.tsx'),
  '/tables/:id/replay/:match?': () => import('./pages/table-replay.tsx'),
  '/team': () => import('./pages/team.tsx'),
  '/organiser': () => import('./pages/organiser.tsx'),
}).map(([path, load]) => {
  const page = lazy(() => load().catch(() => ({ default: Unloadable })));
  // It need not wait until the event is known.
  if (exec(location.pathname, path)) void page.preload();
  return <Route key={path} path={path} component={page} />;
});

/** The connection is lost, or the server has been upgraded since the app was loaded. */
function Unloadable() {
  const error = 'Its script could not be fetched.';
  return <Problem title="This page did not load" error={error} retry={() => location.reload()} />;
}

export function App() {
  return (
    <LocationProvider scope={/^(?!\/api\/)/}>
      <Layout>
        <Router>{[...PAGES, <Route key="" default component={NotFound} />]}</Router>
      </Layout>
    </LocationProvider>
  );
}
