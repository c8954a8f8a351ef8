import { formatAmount, formatShare, type Tier } from '@agon/analytics/report';
import { formatNumber } from '../parts/format.ts';
import { CourseChart } from './course-chart.tsx';
import { asTitle, Exhibit } from './exhibit.tsx';
import { MentionedBots } from './links.tsx';

const SUMMARIES: Record<string, (tier: Tier) => string | false> = {
  Games: ({ games }) => formatNumber(games),
  Score: ({ score }) => formatShare(score),
  Turns: ({ turns }) => formatAmount(turns),
  'Think time': ({ thinkMs }) =>
    thinkMs > 0 && (thinkMs < 0.01 ? 'under 0.01 ms' : `${formatNumber(thinkMs)} ms`),
  'Lead changes': ({ leadChanges }) => leadChanges !== null && formatAmount(leadChanges),
};

export function Summaries({ tiers }: { tiers: readonly Tier[] }) {
  const rows = Object.entries(SUMMARIES).filter(([, figureOf]) => tiers.some(figureOf));
  return (
    <>
      <table class="summaries">
        <thead>
          <tr>
            <td />
            {tiers.map(({ name }) => (
              <th key={name}>{asTitle(name)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([title, figureOf]) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              {tiers.map((tier) => (
                <td key={tier.name}>{figureOf(tier) || '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {tiers.length > 1 &&
        tiers.map(({ name, bots }) => (
          <p key={name} class="tier-bots">
            <span class="muted">{asTitle(name)}:</span> <MentionedBots names={bots} />
          </p>
        ))}
    </>
  );
}

const SPACES = [
  ['choices', 'Moves to choose from'],
  ['available', 'Kinds of action open'],
  ['used', 'Kinds of action taken'],
] as const;

/** As seats, whose lines all differ in their dashes. The strongest tier's is solid. */
const TIER_LINES = [8, 5, 0];

export function ActionSpaces({ tiers }: { tiers: readonly Tier[] }) {
  const spaces = SPACES.filter(([key]) => tiers.some((tier) => tier[key].some(Boolean)));
  if (spaces.length === 0) return null;
  return (
    <Exhibit
      title="Choice over a match"
      reading="Means per decision, from the start of a match to its end. Where the tiers part, skill opens or closes options."
    >
      <div class="multiples action-spaces">
        {spaces.map(([key, title]) => (
          <div key={key}>
            <h4>{title}</h4>
            <CourseChart
              label={title}
              lines={tiers.map((tier, at) => ({
                label: asTitle(tier.name),
                seat: TIER_LINES.at(at - tiers.length),
                values: tier[key],
              }))}
              format={formatAmount}
              height={165}
              isBinned
            />
          </div>
        ))}
      </div>
    </Exhibit>
  );
}
