import { countOf } from '@agon/engine/errors';
import { MAX_ATTEMPTS } from '../rules.ts';
import { describeMission } from '../transcript.ts';
import { Icon, Unseen } from './icons.tsx';
import { endOfMission, type Picture } from './picture.ts';

/** The five missions, and the rejections in a row. */
export function Track({ picture }: { readonly picture: Picture }) {
  const { table, view } = picture;
  const rejections = view.proposals.length - 1 - view.proposals.findLastIndex((it) => it.approved);
  return (
    <div class="rs-track">
      <ol aria-label="Missions">
        {table.missions.map(({ size, failsAt }, at) => {
          const end = endOfMission(picture, at + 1);
          const result = end?.result;
          const ending = end ? ` A ${result}, with ${countOf(end.sabotages, 'sabotage')}.` : '';
          const label = describeMission(table, at + 1) + ending;
          const isAtHand = view.mission === at + 1 && view.phase !== 'over';
          return (
            <li key={at} data-result={result} aria-current={isAtHand && 'step'} title={label}>
              <Unseen>{label}</Unseen>
              <b aria-hidden="true">
                {result ? <Icon name={result === 'success' ? 'yes' : 'no'} /> : size}
              </b>
              <small aria-hidden="true">
                {end ? (
                  <Pips count={size} marked={end.sabotages} />
                ) : (
                  failsAt > 1 && `${failsAt} to fail`
                )}
              </small>
            </li>
          );
        })}
      </ol>
      <p class="rs-rejections" data-last={rejections >= MAX_ATTEMPTS - 1}>
        <span aria-hidden="true">
          <Pips count={MAX_ATTEMPTS} marked={rejections} />
        </span>
        {rejections} of {MAX_ATTEMPTS} rejections
      </p>
    </div>
  );
}

function Pips({ count, marked }: { readonly count: number; readonly marked: number }) {
  return (
    <>
      {Array.from({ length: count }, (_, at) => (
        <i key={at} data-marked={at < marked} />
      ))}
    </>
  );
}
