import { formatElo } from '../parts/format.ts';
import { formatInterval } from './figures.ts';

interface Estimate {
  readonly elo: number;
  readonly low: number | null;
  readonly high: number | null;
}

type Scale = readonly [least: number, most: number];

/** In whole steps, so that it seldom moves. */
const STEP_ELO = 100;

export function scaleOf(estimates: readonly Estimate[]): Scale {
  const ends = estimates.flatMap(({ low, high }) => [low ?? 0, high ?? 0]);
  return [
    STEP_ELO * Math.floor(Math.min(0, ...ends) / STEP_ELO),
    STEP_ELO * Math.ceil(Math.max(1, ...ends) / STEP_ELO),
  ];
}

/** The headings of `EloCells`. */
export function EloHeadings({ scale: [least, most] }: { scale: Scale }) {
  return (
    <>
      <th class="elo number">Elo</th>
      <th class="interval">
        <span class="scale">
          <span>{formatElo(least)}</span>
          <abbr title="The 95% interval of Elo">95%</abbr>
          <span>{formatElo(most)}</span>
        </span>
      </th>
    </>
  );
}

/** A rating in figures, and drawn with its interval. */
export function EloCells({ estimate, scale }: { estimate: Estimate; scale: Scale }) {
  const { elo, low, high } = estimate;
  if (low === null || high === null)
    return (
      <>
        <td class="elo number muted">–</td>
        <td class="interval" />
      </>
    );
  const [least, most] = scale;
  const at = (value: number) => `${(100 * (value - least)) / (most - least)}%`;
  const words = formatInterval(low, high);
  return (
    <>
      <td class="elo number">
        <b>{formatElo(elo)}</b> <small class="muted">±{Math.round((high - low) / 2)}</small>
      </td>
      <td class="interval">
        <span
          class="whisker"
          role="img"
          aria-label={words}
          title={words}
          style={{ '--zero': at(0), '--low': at(low), '--elo': at(elo), '--high': at(high) }}
        >
          <span />
        </span>
      </td>
    </>
  );
}
