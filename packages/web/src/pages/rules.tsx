import type { Scenario } from '@agon/engine';
import type { Drawing } from '@agon/engine/drawing';
import { useContest, useEvent } from '../arena/live.ts';
import { Guard, WhenLoaded } from '../parts/notice.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { useTitle } from '../parts/use-title.ts';
import { loadGame } from '../viewer/load-game.ts';
import { useStyles } from '../viewer/use-styles.ts';
import { QuickStart } from './rules/quick-start.tsx';
import { askForScenarios, Scenarios } from './rules/scenarios.tsx';
import { finalsOf, limitsOf, optionsOf, Terms } from './rules/terms.tsx';

export default function Rules() {
  const contest = useContest();
  const event = useEvent();
  const { name, game, scenarios: counts } = contest;
  useTitle(`Rules of ${name}`);
  const key = `${name} ${counts.revealed}`;
  const scenarios = useLoaded(key, () => askForScenarios(name));
  const module = useLoaded(name, () => loadGame(name));
  const items = scenarios.data?.items ?? [];
  return (
    <div class="stack">
      <h1>Rules of {name}</h1>
      <div class="desk-columns even">
        <div class="stack">
          <section class="card stack">
            <h2>{game.summary || game.id}</h2>
            <WhenLoaded loaded={module} failure="The game's rules could not be loaded">
              {({ drawing }) =>
                items.length > 0 && <DrawnRules drawing={drawing} scenario={items[0]} />
              }
            </WhenLoaded>
          </section>
          <Terms title="Options" terms={optionsOf(items, module.data?.game)} />
          <Terms title="Finals" terms={finalsOf(contest)} />
        </div>
        <div class="stack">
          <QuickStart contest={contest} />
          <Terms title="Clock and limits" terms={limitsOf(contest, event)} />
        </div>
      </div>
      <WhenLoaded loaded={scenarios}>
        {(first) => <Scenarios key={key} contest={contest} first={first} />}
      </WhenLoaded>
    </div>
  );
}

function DrawnRules({ drawing, scenario }: { drawing: Drawing; scenario: Scenario }) {
  useStyles(drawing);
  if (!drawing.Rules)
    return (
      <p class="muted">
        The quick start's starter bot begins with a sample of what it sees and answers.
      </p>
    );
  return (
    <div class="game-rules">
      <Guard title="The game's rules could not be shown">
        <drawing.Rules scenario={scenario} />
      </Guard>
    </div>
  );
}
