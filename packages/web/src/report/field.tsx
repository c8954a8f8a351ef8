import { type FieldReport, type FieldStanding, formatShare } from '@agon/analytics/report';
import { formatElo, formatNumber } from '../parts/format.ts';
import { Scroller } from '../parts/scroller.tsx';
import { formatInterval } from '../standings/figures.ts';
import { HeatLegend, heatOf } from '../standings/heat.tsx';
import { scaleOf } from '../standings/interval.tsx';
import type { ChapterProps } from './event-analysis.tsx';
import { Exhibit, notEnough } from './exhibit.tsx';
import { Few } from './few.tsx';
import { ofKinds } from './findings.tsx';
import { ListedBot, MentionedBot } from './links.tsx';
import { Slices } from './slices.tsx';
import { Key, PlotRow, PlotTable, scaleBetween } from './track.tsx';

export function Field({ report: { field, findings }, hasFewGames }: ChapterProps) {
  const { standings, matrix, cycles, seats, maps, isSolo } = field;
  const hasNash = standings.some(({ nash }) => nash);
  const hasPairs = matrix.some((row, at) => row.some((it, other) => it !== null && other !== at));
  const nashReading = hasNash
    ? 'The Nash mixture is the blend of bots that no bot beats, and copies of a weak bot cannot move it. A bot has a weight in it, and a score against it of 50% at best.'
    : notEnough('rank by Nash averaging');
  return (
    <>
      <Exhibit
        title="Who is strongest"
        findings={ofKinds(findings, 'leader')}
        reading={`Elo is drawn with its 95% interval. ${nashReading}`}
      >
        <Standings standings={standings} hasNash={hasNash} />
      </Exhibit>
      {standings.length > 1 && (
        <Exhibit
          title="Who beats whom"
          findings={ofKinds(findings, 'cycle')}
          reading="Each cell is the row's score against the column, in percent. A score under 50 above the diagonal is an upset, which few games can make by chance."
          instead={!hasPairs && notEnough('compare any two bots')}
        >
          <Matrix field={field} />
          {cycles.length > 0 && <Cycles cycles={cycles} />}
        </Exhibit>
      )}
      {!isSolo && (seats.length > 0 || hasFewGames) && (
        <Exhibit
          title="Seats and roles"
          findings={ofKinds(findings, 'seat-advantage')}
          reading="The upright line is the score that would be fair, and only the rows that are marked clearly miss it."
          instead={seats.length === 0 && notEnough('compare seats')}
        >
          <Slices subject="Seat or role" slices={seats} />
        </Exhibit>
      )}
      {(maps.length > 0 || hasFewGames) && (
        <Exhibit
          title={isSolo ? 'Hard and easy levels' : 'Uneven maps'}
          findings={ofKinds(findings, 'unfair-map')}
          reading={
            isSolo
              ? 'The score of all the bots on each level, the hardest first.'
              : "The first seat's score on each map, the least even first. Among many maps a few look uneven by chance, so only those marked are findings."
          }
          instead={maps.length === 0 && notEnough(`compare ${isSolo ? 'levels' : 'maps'}`)}
        >
          <Slices subject={isSolo ? 'Level' : 'Map'} slices={maps} />
        </Exhibit>
      )}
    </>
  );
}

function PlacedBot({ place, name }: { place: number; name: string }) {
  return (
    <span class="named">
      <span class="place">{place + 1}</span>
      <ListedBot name={name} />
    </span>
  );
}

function Standings(props: { standings: readonly FieldStanding[]; hasNash: boolean }) {
  const { standings, hasNash } = props;
  const ratings = standings.flatMap(({ rating }) => rating ?? []);
  const scale = scaleOf(ratings);
  const at = scaleBetween(...scale);
  return (
    <>
      {ratings.length > 0 && <Key dot="Elo" band="95% interval" />}
      <Few items={standings} most={16} noun="bots">
        {(shown) => (
          <PlotTable
            subject="Bot"
            ticks={ratings.length > 0 ? scale.map(formatElo) : []}
            columns={['Elo', 'Score', 'Games', ...(hasNash ? ['Nash weight', 'Nash score'] : [])]}
          >
            {shown.map(({ name, rating, score, games, nash }, place) => (
              <PlotRow
                key={name}
                name={<PlacedBot place={place} name={name} />}
                marks={
                  rating ? { band: [at(rating.low), at(rating.high)], dot: at(rating.elo) } : {}
                }
                figures={[
                  rating && (
                    <b key="elo" title={formatInterval(rating.low, rating.high)}>
                      {formatElo(rating.elo)}
                      <span class="unseen">, {formatInterval(rating.low, rating.high)}</span>
                    </b>
                  ),
                  formatShare(score),
                  formatNumber(games),
                  ...(hasNash ? [nash?.weight, nash?.score] : []).map((share) =>
                    share === undefined ? null : formatShare(share),
                  ),
                ]}
              />
            ))}
          </PlotTable>
        )}
      </Few>
    </>
  );
}

function Matrix({ field: { matrix, standings } }: { field: FieldReport }) {
  return (
    <>
      <HeatLegend />
      <Scroller label="Scores of each bot against each other">
        <table class="matrix" style={{ '--columns': matrix.length }}>
          <thead>
            <tr>
              <th>
                {matrix.length < standings.length ? `The first ${matrix.length} bots` : 'Bot'}
              </th>
              {matrix.map((_, at) => (
                <th key={at} scope="col" title={standings[at].name}>
                  {at + 1}
                  <span class="unseen"> {standings[at].name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {matrix.map((scores, row) => (
              <tr key={row}>
                <th scope="row">
                  <PlacedBot place={row} name={standings[row].name} />
                </th>
                {scores.map((score, column) =>
                  score === null || row === column ? (
                    <td key={column} class={row === column ? 'self' : undefined} />
                  ) : (
                    <td
                      key={column}
                      class="heat"
                      style={heatOf(score)}
                      title={`${standings[row].name} against ${standings[column].name}`}
                    >
                      {Math.round(100 * score)}
                    </td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </>
  );
}

function Cycles({ cycles }: Pick<FieldReport, 'cycles'>) {
  return (
    <>
      <h4>Cycles</h4>
      <ul class="cycles">
        {cycles.map(({ bots, scores }) => (
          <li key={bots.join()}>
            {bots.map((name, at) => [
              <MentionedBot key={name} name={name} />,
              <span key={at} class="beats">
                beats, {formatShare(scores[at])}
              </span>,
            ])}
            <MentionedBot name={bots[0]} />
          </li>
        ))}
      </ul>
    </>
  );
}
