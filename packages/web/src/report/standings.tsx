import { type FieldReport, type FieldStanding, formatShare } from '@agon/analytics/report';
import { formatElo, formatNumber } from '../parts/format.ts';
import { formatInterval } from '../standings/figures.ts';
import { scaleOf } from '../standings/interval.tsx';
import { Few } from './few.tsx';
import { ListedBot } from './links.tsx';
import { Key, PlotRow, PlotTable, scaleBetween } from './track.tsx';

export function PlacedBot({ place, name }: { place: number; name: string }) {
  return (
    <span class="named">
      <span class="place">{place + 1}</span>
      <ListedBot name={name} />
    </span>
  );
}

/** Its interval is drawn beside it, and is here for a pointer and a screen reader. */
export function Elo({ elo, low, high }: NonNullable<FieldStanding['rating']>) {
  const interval = formatInterval(low, high);
  return (
    <b title={interval}>
      {formatElo(elo)}
      <span class="unseen">, {interval}</span>
    </b>
  );
}

export const hasNashAmong = (standings: readonly FieldStanding[]) =>
  standings.some(({ nash }) => nash);

export function Standings({ standings }: Pick<FieldReport, 'standings'>) {
  return (
    <>
      {standings.some(({ rating }) => rating) && <Key dot="Elo" band="95% interval" />}
      <Few items={standings} most={16} noun="bots">
        {(shown) => <StandingsTable standings={shown} />}
      </Few>
    </>
  );
}

function StandingsTable({ standings }: Pick<FieldReport, 'standings'>) {
  const ratings = standings.flatMap(({ rating }) => rating ?? []);
  const scale = scaleOf(ratings);
  const at = scaleBetween(...scale);
  const hasNash = hasNashAmong(standings);
  return (
    <PlotTable
      subject="Bot"
      ticks={ratings.length > 0 ? scale.map(formatElo) : []}
      columns={['Elo', 'Score', 'Games', ...(hasNash ? ['Nash weight', 'Nash score'] : [])]}
    >
      {standings.map(({ name, rating, score, games, nash }, place) => (
        <PlotRow
          key={name}
          name={<PlacedBot place={place} name={name} />}
          marks={rating ? { band: [at(rating.low), at(rating.high)], dot: at(rating.elo) } : {}}
          figures={[
            rating && <Elo key="elo" {...rating} />,
            formatShare(score),
            formatNumber(games),
            ...(hasNash ? [nash?.weight, nash?.score] : []).map((share) =>
              share === undefined ? null : formatShare(share),
            ),
          ]}
        />
      ))}
    </PlotTable>
  );
}
