import { type BotReport, ENOUGH_GAMES, type Feature, formatShare } from '@agon/analytics/report';
import { countOf } from '@agon/engine/errors';
import type { ComponentChildren } from 'preact';
import { CourseChart } from './course-chart.tsx';
import { Chapter, Exhibit, notEnough } from './exhibit.tsx';
import { Findings } from './findings.tsx';
import { HeatMaps } from './heat-maps.tsx';
import { MentionedBot } from './links.tsx';
import { Changes, Profile } from './profile.tsx';
import { Slices } from './slices.tsx';
import { TurningPoints } from './turning-points.tsx';

const HOW_TO_READ_SLICES =
  'Where the interval misses the upright line, the score is not what the ratings lead one to expect. Among many rows a few miss by chance, so only those marked are findings.';

interface BotAnalysisProps {
  readonly bot: BotReport;
  readonly features: readonly Feature[];
  /** A word on where it comes from. */
  readonly children?: ComponentChildren;
}

export function BotAnalysis({ bot, features, children }: BotAnalysisProps) {
  const { name, findings, turningPoints, profile, version, identity } = bot;
  // Slices of a few games would suggest what the report declines to say.
  const breakdowns = bot.breakdowns.filter(({ slices }) => bot.hasEnoughGames && slices.length > 0);
  return (
    <>
      <Chapter title="Why it loses">
        <div class="card lede">
          <Findings findings={findings} most={6} own={name} />
          {findings.length === 0 && <p>{whyNoFindings(bot)}</p>}
          {children}
        </div>
        {bot.losses > 0 && (
          <Exhibit
            title="Turning points"
            reading="Its win probability, turn by turn, in the losses where that fell most sharply. The upright line is the turn in which the fall began."
            instead={
              turningPoints.length === 0 &&
              (bot.course.losses ? 'None of its losses turned sharply.' : notEnough('find any'))
            }
          >
            <TurningPoints points={turningPoints} />
          </Exhibit>
        )}
        <Course {...bot.course} />
        {breakdowns.map(({ title, slices }, at) => (
          <Exhibit
            key={title}
            title={title}
            reading={
              at === 0 ? HOW_TO_READ_SLICES : 'Its score in each case, against that expected.'
            }
          >
            <Slices subject="Case" slices={slices} />
          </Exhibit>
        ))}
      </Chapter>
      <Chapter title="How it plays">
        <Profile profile={profile} features={features} />
        {version && <Changes version={version} features={features} />}
        <Exhibit
          title="Recognition"
          instead={identity ? <Recognition {...identity} /> : notEnough('recognise it by its play')}
        />
        <HeatMaps title="Where it acts" maps={bot.heat} />
      </Chapter>
    </>
  );
}

function whyNoFindings({ hasEnoughGames, games, losses }: BotReport): string {
  if (!hasEnoughGames)
    return `${notEnough('say')} It has played ${countOf(games, 'game')}, and it takes ${ENOUGH_GAMES} that differ from each other.`;
  if (losses === 0) return 'It has not lost a game.';
  return 'No map, seat, opponent or habit goes with its losses by more than chance would explain.';
}

function Course({ wins, losses }: BotReport['course']) {
  const lines = [
    ...(wins ? [{ label: 'In its wins', seat: 0, values: wins }] : []),
    ...(losses ? [{ label: 'In its losses', seat: 5, values: losses }] : []),
  ];
  return (
    <Exhibit
      title="The course of its games"
      reading="Its mean win probability from the start of a match to its end. Where the lines part is where its games are decided."
      instead={lines.length === 0 && notEnough('learn win probability from')}
    >
      <CourseChart
        label="Its mean win probability"
        lines={lines}
        range={[0, 1]}
        format={formatShare}
      />
    </Exhibit>
  );
}

function Recognition({ share, takenFor }: NonNullable<BotReport['identity']>) {
  return (
    <>
      Its play alone gives it away in {formatShare(share)} of unseen games.
      {takenFor !== null && (
        <>
          {' '}
          It is most often taken for <MentionedBot name={takenFor} />.
        </>
      )}
    </>
  );
}
