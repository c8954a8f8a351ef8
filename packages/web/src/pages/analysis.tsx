import { ArenaLinks, describeMaking, NoAnalysis } from '../analysis/served.tsx';
import { useContestAnalysis } from '../analysis/use-analysis.ts';
import { useContest } from '../arena/live.ts';
import { WhenLoaded } from '../parts/notice.tsx';
import { useTitle } from '../parts/use-title.ts';
import { describeSource, EventAnalysis } from '../report/event-analysis.tsx';

export default function AnalysisPage() {
  const { name } = useContest();
  const loaded = useContestAnalysis(name);
  useTitle(`Analysis · ${name}`);
  return (
    <WhenLoaded loaded={loaded} failure="The analysis could not be loaded">
      {(view) => (
        <div class="report" key={name}>
          <header>
            <h1>Analysis</h1>
            {view.report && (
              <p class="muted">
                {describeSource(view.report)} {describeMaking(view)}
              </p>
            )}
          </header>
          <ArenaLinks ids={view.ids}>
            {view.report ? <EventAnalysis report={view.report} /> : <NoAnalysis {...view} />}
          </ArenaLinks>
        </div>
      )}
    </WhenLoaded>
  );
}
