import { LocationProvider, lazy, Route, Router } from 'preact-iso';
import { NotFound } from './parts/notice.tsx';
import { Layout } from './shell/layout.tsx';

// Each page has a default export. It gets its parameters from `useRoute`, or `useContest`.
const PAGES = Object.entries({
  '/matches/:id': () => import('./pages/match.tsx'),
  '/open': () => import('./pages/open.tsx'),
  '/c/:contest/rules': () => import('./pages/rules.tsx'),
  '/team': () => import('./pages/team.tsx'),
  '/organiser': () => import('./pages/organiser.tsx'),
}).map(([path, load]) => <Route key={path} path={path} component={lazy(load)} />);

export function App() {
  return (
    <LocationProvider scope={/^(?!\/api\/)/}>
      <Layout>
        <Router>{[...PAGES, <Route key="" default component={NotFound} />]}</Router>
      </Layout>
    </LocationProvider>
  );
}
