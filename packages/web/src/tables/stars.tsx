import { countOf, messageOf } from '@agon/engine/errors';
import { useRef, useState } from 'preact/hooks';
import { ask } from '../arena/api.ts';
import { Complaint } from '../parts/form.tsx';
import type { Visit } from './visit.ts';

const STAR = 'm12 3 2.8 5.8 6.3.9-4.6 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L2.9 9.7l6.3-.9z';

interface StarsProps {
  readonly visit: Visit;
  readonly table: string;
  readonly bot: number;
  readonly name: string;
}

/** How enjoyable one bot was. */
export function Stars({ visit, table, bot, name }: StarsProps) {
  const [problem, setProblem] = useState<string>();
  const saving = useRef(Promise.resolve());
  const given = problem ? 0 : (visit.stars.get(bot) ?? 0);
  const give = (stars: number) => {
    visit.setStars(bot, stars);
    setProblem(undefined);
    // The arrow keys pass over several, of which the last must stand.
    saving.current = saving.current
      .then(() => ask(`/tables/${table}/enjoyment`, { body: { key: visit.key, bot, stars } }))
      .then(() => undefined, messageOf)
      .then(setProblem);
  };
  return (
    <>
      <div class="stars" role="radiogroup" aria-label={`How enjoyable was ${name}?`}>
        <span class="clip">{name}</span>
        {[1, 2, 3, 4, 5].map((stars) => (
          <label key={stars} title={countOf(stars, 'star')}>
            <input
              type="radio"
              name={`stars ${bot}`}
              aria-label={countOf(stars, 'star')}
              checked={stars === given}
              onChange={() => give(stars)}
            />
            <svg viewBox="0 0 24 24" class={stars <= given ? 'given' : ''} aria-hidden="true">
              <path d={STAR} />
            </svg>
          </label>
        ))}
      </div>
      <Complaint problem={problem} />
    </>
  );
}
