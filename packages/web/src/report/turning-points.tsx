import { formatShare, type TurningPoint } from '@agon/analytics/report';
import { Chart } from '../parts/chart.tsx';
import { Snippet } from '../parts/copy.tsx';
import { Icon } from '../parts/icon.tsx';
import { MentionedBots, useLinks } from './links.tsx';

/** One word to a shell, whatever is in it. */
const quoted = (path: string) =>
  /^[\w./][\w./-]*$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;

/** A match of a store goes by its number. */
const commandFor = ({ match, turn }: TurningPoint) =>
  `agon replay ${/^\d+$/.test(match) ? `STORE --match ${match}` : quoted(match)} --turn ${turn} --open`;

export function TurningPoints({ points }: { points: readonly TurningPoint[] }) {
  return (
    <div class="multiples turning-points">
      {points.map((point) => (
        <Fall key={`${point.match} ${point.seat}`} point={point} />
      ))}
    </div>
  );
}

function Fall({ point }: { point: TurningPoint }) {
  const { scenario, seat, opponents, turn, before, after, did, faced, curve } = point;
  const href = useLinks().turn(point);
  const title = `Turn ${turn}: from ${formatShare(before)} to ${formatShare(after)}`;
  return (
    <div>
      <header>
        <h4>{title}</h4>
        <p class="hint">
          {opponents.length > 0 && (
            <>
              Seat {seat} against <MentionedBots names={[...new Set(opponents)]} most={3} /> ·{' '}
            </>
          )}
          {scenario}
        </p>
      </header>
      <Chart
        label={`Win probability. ${title}`}
        xName="Turn"
        xs={curve.turns}
        lines={[{ label: 'Win probability', values: curve.values }]}
        range={[0, 1]}
        marked={turn}
        format={formatShare}
        height={130}
      />
      <dl>
        {Object.entries({ 'Its move:': did, 'Against it:': faced }).map(
          ([who, atoms]) =>
            atoms.length > 0 && (
              <div key={who}>
                <dt>{who}</dt> <dd>{atoms.join(', ')}</dd>
              </div>
            ),
        )}
      </dl>
      {href ? (
        <a class="button" href={href}>
          <Icon name="play" /> Watch turn {turn}
        </a>
      ) : (
        <Snippet text={commandFor(point)} label="Copy the command that shows this turn" />
      )}
    </div>
  );
}
