import { countOf } from '@agon/engine/errors';
import { WhenLoaded } from '../parts/notice.tsx';
import { BotAnalysis } from '../report/bot-analysis.tsx';
import { Chapter } from '../report/exhibit.tsx';
import { ArenaLinks, describeMaking, NoAnalysis } from './served.tsx';
import { useBotAnalysis } from './use-analysis.ts';

export default function WhyItLoses({ bot }: { bot: number }) {
  return (
    <div class="report">
      <WhenLoaded loaded={useBotAnalysis(bot)} failure="The analysis could not be loaded">
        {(view) =>
          view.report ? (
            <ArenaLinks ids={view.ids}>
              <BotAnalysis bot={view.report} features={view.features}>
                <p class="hint">
                  From {countOf(view.report.games, 'game')}. {describeMaking(view)}
                </p>
              </BotAnalysis>
            </ArenaLinks>
          ) : (
            <Chapter title="Why it loses">
              <NoAnalysis {...view} />
            </Chapter>
          )
        }
      </WhenLoaded>
    </div>
  );
}
