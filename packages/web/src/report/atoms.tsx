import { type Chain, type Feature, formatShare, type PlayReport } from '@agon/analytics/report';
import { formatNumber } from '../parts/format.ts';
import { asTitle } from './exhibit.tsx';
import { Few } from './few.tsx';
import { Key, PlotRow, PlotTable, SHARE_TICKS, scaleBetween, Track } from './track.tsx';

type Tiers = Pick<PlayReport, 'tiers'>;

export function Atoms(
  props: Pick<PlayReport, 'atoms' | 'tiers'> & { features: readonly Feature[] },
) {
  const { atoms, tiers, features } = props;
  const summaryOf = (atom: string) =>
    features.find(({ name, kind }) => kind === 'atom' && name === atom)?.summary;
  const at = scaleBetween(0, Math.max(...atoms.flatMap(({ available }) => available)) || 1);
  return (
    <>
      <Key bar="Taken" outline="Open" />
      <Few items={atoms} most={10} noun="actions">
        {(shown) => (
          <table class="atoms" style={{ '--figures': tiers.length }}>
            <thead>
              <tr>
                <th>Action</th>
                {tiers.map(({ name }) => (
                  <th key={name}>{asTitle(name)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown.map(({ name, available, used }) => (
                <tr key={name}>
                  <th scope="row">
                    {asTitle(name)}
                    <small>{summaryOf(name)}</small>
                  </th>
                  {tiers.map((_, tier) => (
                    <td key={tier}>
                      <Track outline={at(available[tier])} bar={at(used[tier])} />
                      <small>
                        <b>{formatShare(used[tier])}</b> / {formatShare(available[tier])}
                      </small>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </Few>
    </>
  );
}

/** `lead` comes before the first action of each. */
export function Chains(props: Tiers & { lead: string; chains: readonly Chain[] }) {
  const { lead, chains } = props;
  // A lone tier's rate is the rate.
  const tiers = props.tiers.length > 1 ? props.tiers.map(({ name }) => asTitle(name)) : [];
  return (
    <>
      <Key dot="Chances taken just after" ring="At any time" />
      <Few items={chains} most={6} noun="pairs">
        {(shown) => (
          <PlotTable subject="Action" ticks={SHARE_TICKS} columns={['After', 'Any time', ...tiers]}>
            {shown.map(({ first, next, count, rate, usualRate, byTier }) => (
              <PlotRow
                key={`${first} ${next}`}
                name={
                  <span title={`Seen ${formatNumber(count)} times`}>
                    <small>
                      {lead} {first}
                    </small>{' '}
                    {asTitle(next)}
                  </span>
                }
                marks={{
                  band: [usualRate, rate],
                  ring: usualRate,
                  dot: rate,
                }}
                figures={[rate, usualRate, ...byTier.slice(0, tiers.length)].map((share) =>
                  share === null ? null : formatShare(share),
                )}
              />
            ))}
          </PlotTable>
        )}
      </Few>
    </>
  );
}
