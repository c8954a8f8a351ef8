import { Icon, Token, Unseen } from './icons.tsx';
import type { Picture } from './picture.ts';
import { SeatHeading } from './seat-heading.tsx';
import { type Suspicion, suspicionsIn } from './suspicions.ts';

interface Props {
  readonly picture: Picture;
  readonly called: readonly string[];
  readonly notes: readonly unknown[];
}

const SOURCES = { notes: 'From its notes', talk: 'Said aloud' };

const CLAIMS = {
  spy: { heat: 0.9, sign: <Icon name="spy" />, words: 'Accused' },
  perhaps: { heat: 0.5, sign: '?', words: 'One of several accused' },
  trusted: { heat: 0, sign: <Icon name="resistance" />, words: 'Trusted' },
};

function lookOf(suspicion: Suspicion) {
  if (typeof suspicion !== 'number') return CLAIMS[suspicion];
  const percent = Math.round(100 * suspicion);
  return { heat: suspicion, sign: percent, words: `${percent}% a spy` };
}

/** What each seat, in the rows, makes of each other. */
export function Matrix({ picture, called, notes }: Props) {
  const rows = suspicionsIn(picture, notes);
  const cellsOf = (seat: number) => rows[seat].of.map((it, other) => (other === seat ? null : it));
  const shown = called.flatMap((_, seat) => cellsOf(seat));
  return (
    <section class="rs-record rs-matrix" aria-label="Suspicions">
      <h3>Suspicions</h3>
      <table>
        <thead>
          <tr>
            <th scope="col">Who suspects</th>
            {called.map((name, seat) => (
              <th key={seat} scope="col" title={name}>
                <Token seat={seat} />
                <Unseen>{name}</Unseen>
              </th>
            ))}
            <th scope="col">
              <Unseen>Source</Unseen>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ source }, seat) => (
            <tr key={seat} data-source={source}>
              <SeatHeading seat={seat} name={called[seat]} side={picture.roles[seat]} />
              {cellsOf(seat).map((suspicion, other) => {
                if (suspicion === null) return <td key={other} data-self={other === seat} />;
                const { heat, sign, words } = lookOf(suspicion);
                const title = `${called[seat]} on ${called[other]}: ${words}`;
                return (
                  <td key={other} style={{ '--heat': heat }} title={title}>
                    <span aria-hidden="true">{sign}</span>
                    <Unseen>{words}</Unseen>
                  </td>
                );
              })}
              <td class="rs-source" title={SOURCES[source]}>
                <Icon name={source} />
                <Unseen>{SOURCES[source]}</Unseen>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="rs-key" aria-hidden="true">
        {(['notes', 'talk'] as const)
          .filter((source) => rows.some((it) => it.source === source))
          .map((source) => (
            <span key={source}>
              <Icon name={source} />
              {SOURCES[source]}
            </span>
          ))}
        {shown.some((it) => typeof it === 'number') && <span>Figures: % a spy</span>}
        {Object.entries(CLAIMS)
          .filter(([claim]) => shown.includes(claim as Suspicion))
          .map(([claim, { sign, words }]) => (
            <span key={claim}>
              {sign} {words}
            </span>
          ))}
      </p>
    </section>
  );
}
