import {
  type BotReport,
  type Feature,
  formatFeature,
  formatShare,
  titleOf,
  type VersionChange,
} from '@agon/analytics/report';
import { asTitle, Exhibit, notEnough } from './exhibit.tsx';
import { Few } from './few.tsx';
import { MentionedBot } from './links.tsx';
import { Key, PlotRow, PlotTable, scaleBetween } from './track.tsx';

interface Features {
  readonly features: readonly Feature[];
}

const ENDS = ['Least', 'Most'];

function FeatureName({ feature }: { feature: Feature }) {
  return (
    <>
      {asTitle(titleOf(feature))}
      {feature.summary && <small>{feature.summary}</small>}
    </>
  );
}

export function Profile({ profile, features }: Pick<BotReport, 'profile'> & Features) {
  const hasStronger = profile.some(({ stronger }) => stronger !== null);
  const advice = hasStronger
    ? 'A gap between it and the stronger bots is something to try, and no proof of a cause.'
    : '';
  return (
    <Exhibit
      title="Profile"
      reading={`Each row runs from the least to the most among the bots, and the most unusual comes first. ${advice}`}
      instead={profile.length === 0 && notEnough('draw its profile')}
    >
      <Key dot="This bot" tick="Mean of the field" diamond={hasStronger && 'Stronger bots'} />
      <Few items={profile} most={10} noun="features">
        {(shown) => (
          <PlotTable
            subject="Feature"
            ticks={ENDS}
            columns={['This bot', 'Field', ...(hasStronger ? ['Stronger'] : [])]}
          >
            {shown.map(({ feature: place, mean, stronger }) => {
              const feature = features[place];
              const at = scaleBetween(feature.least, feature.greatest);
              return (
                <PlotRow
                  key={place}
                  name={<FeatureName feature={feature} />}
                  marks={{
                    tick: at(feature.mean),
                    diamond: stronger === null ? null : at(stronger),
                    dot: at(mean),
                  }}
                  figures={[mean, feature.mean, ...(hasStronger ? [stronger] : [])].map((value) =>
                    value === null ? null : formatFeature(feature, value),
                  )}
                />
              );
            })}
          </PlotTable>
        )}
      </Few>
    </Exhibit>
  );
}

function describeScores({ score }: VersionChange): string {
  if (!score) return notEnough('compare their scores');
  const verdict = score.isClear ? 'a clear change' : 'which chance could explain';
  return `Like for like, its score went from ${formatShare(score.before)} to ${formatShare(score.after)}, ${verdict}.`;
}

export function Changes({ version, features }: { version: VersionChange } & Features) {
  const summary = (
    <>
      The last was <MentionedBot name={version.previous} />. {describeScores(version)}
    </>
  );
  return (
    <Exhibit
      title="Since its last version"
      reading="Only the features that clearly differ are listed."
      instead={
        version.features.length === 0 && <>{summary} No feature of its play clearly differs.</>
      }
    >
      <p>{summary}</p>
      <Key ring="Before" dot="Now" />
      <Few items={version.features} most={10} noun="features">
        {(shown) => (
          <PlotTable subject="Feature" ticks={ENDS} columns={['Before', 'Now']}>
            {shown.map(({ feature: place, before, after }) => {
              const feature = features[place];
              const at = scaleBetween(feature.least, feature.greatest);
              return (
                <PlotRow
                  key={place}
                  name={<FeatureName feature={feature} />}
                  marks={{
                    band: [at(before), at(after)],
                    ring: at(before),
                    dot: at(after),
                  }}
                  figures={[before, after].map((value) => formatFeature(feature, value))}
                />
              );
            })}
          </PlotTable>
        )}
      </Few>
    </Exhibit>
  );
}
