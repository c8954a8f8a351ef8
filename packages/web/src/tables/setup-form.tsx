import type { Offer } from '@agon/arena/tables';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Complaint, Form } from '../parts/form.tsx';
import { formatElo } from '../parts/format.ts';
import { SeatMark } from '../viewer/players.tsx';
import { openTable, ownName } from './keys.ts';
import { NameField } from './name-field.tsx';

const USUAL_NAME = 'Guest';
const SPEEDS = [
  [0.5, 'Slow'],
  [0.75, 'Easy'],
  [1, 'Normal'],
  [2, 'Fast'],
] as const;

type OfferedBot = Offer['bots'][number];
/** A bot's id, or null for a person. In a game for one, null is nobody. */
type Choice = number | null;

/** The bot that was asked for sits opposite. The rest are the house's, from the middle of the ladder outwards. */
function usualOpponents({ bots, sides }: Offer, wanted: number): (seat: number) => Choice {
  const free = bots.filter(({ whyNot }) => whyNot === null);
  const house = free.filter(({ kind, id }) => kind === 'house' && id !== wanted);
  const gap = (bot: OfferedBot) => Math.abs(house.indexOf(bot) - house.length / 2);
  const others = house.toSorted((a, b) => gap(a) - gap(b));
  const first = free.find(({ id }) => id === wanted) ?? others.shift() ?? free[0];
  const opposite = Math.max(1, sides.indexOf(1));
  return (seat) => {
    if ((sides[seat] ?? seat) === 1) return first?.id ?? null;
    const filler = others[(seat - 1 - Number(seat > opposite)) % others.length];
    return (filler ?? (first?.kind === 'house' ? first : undefined))?.id ?? null;
  };
}

export function SetupForm({ contest, offer }: { contest: string; offer: Offer }) {
  const { query, route } = useLocation();
  const { seats, sides, scenarios, bots } = offer;
  const isSolo = seats.max === 1;
  const [size, setSize] = useState(isSolo ? 2 : seats.usual);
  const [usual] = useState(() => usualOpponents(offer, Number(query.bot)));
  const [chosen, setChosen] = useState<Record<number, Choice>>({ 0: null });
  const [scenario, setScenario] = useState(query.scenario ?? '');
  const [speed, setSpeed] = useState(1);

  const choices = Array.from({ length: size }, (_, at) => (at in chosen ? chosen[at] : usual(at)));
  const players = isSolo && choices[1] === null ? [null] : choices;
  const isInviting = players.lastIndexOf(null) > 0;
  const wanted = bots.find(({ id }) => id === Number(query.bot));
  const roleOf = (seat: number) => {
    if (isSolo) return 'Bot to beat';
    if (size === 2) return 'Opponent';
    if (new Set(sides).size === sides.length) return `Seat ${seat}`;
    return sides[seat] === sides[0] ? 'Team-mate' : 'Opponent';
  };
  const submit = async () => {
    const name = ownName.value.trim() || USUAL_NAME;
    const table = { contest, name, players, speed, scenario: scenario || undefined };
    route(`/tables/${await openTable(table)}`);
  };

  return (
    <Form verb={isInviting ? 'Open the table and invite' : 'Start the game'} submit={submit}>
      {wanted?.whyNot && <Complaint problem={`${wanted.label} ${wanted.whyNot}.`} />}
      <div class="table-fields settings">
        <NameField placeholder={USUAL_NAME} />
        {scenarios.length > 1 && (
          <label class="field">
            Map or game
            <select value={scenario} onChange={(it) => setScenario(it.currentTarget.value)}>
              <option value="">Any, at random</option>
              {scenarios.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          </label>
        )}
        {seats.max > seats.min && (
          <label class="field">
            Players
            <select value={size} onChange={(it) => setSize(Number(it.currentTarget.value))}>
              {Array.from({ length: seats.max - seats.min + 1 }, (_, more) => (
                <option key={more}>{seats.min + more}</option>
              ))}
            </select>
          </label>
        )}
        {offer.tempo !== 'free' && (
          <label class="field">
            Speed
            <select value={speed} onChange={(it) => setSpeed(Number(it.currentTarget.value))}>
              {SPEEDS.map(([value, title]) => (
                <option key={value} value={value}>
                  {title}
                </option>
              ))}
            </select>
          </label>
        )}
      </div>
      <div class="table-fields">
        {choices.map(
          (choice, seat) =>
            seat > 0 && (
              <label class="field" key={seat}>
                <span>
                  {size > 2 && (
                    <span aria-hidden="true">
                      <SeatMark seat={seat} />
                    </span>
                  )}
                  {roleOf(seat)}
                </span>
                <select
                  value={choice ?? ''}
                  onChange={({ currentTarget: { value } }) =>
                    setChosen({ ...chosen, [seat]: value ? Number(value) : null })
                  }
                >
                  <option value="">
                    {isSolo ? 'None: play alone' : 'A person, by invitation'}
                  </option>
                  <BotOptions title="House bots" bots={bots.filter(isHouse)} />
                  <BotOptions title="Teams' bots" bots={bots.filter((bot) => !isHouse(bot))} />
                </select>
              </label>
            ),
        )}
      </div>
      {isSolo && (
        <p class="muted">
          The bot plays the same level with the same luck. A win counts first, then the score, and
          then the fewer turns.
        </p>
      )}
    </Form>
  );
}

const isHouse = ({ kind }: OfferedBot) => kind === 'house';

/** In the order of their names, so that typing one finds it. */
function BotOptions({ title, bots }: { title: string; bots: readonly OfferedBot[] }) {
  if (bots.length === 0) return null;
  return (
    <optgroup label={title}>
      {bots
        .toSorted((a, b) => a.label.localeCompare(b.label, undefined, { numeric: true }))
        .map(({ id, label, elo, whyNot }) => (
          <option key={id} value={id} disabled={whyNot !== null}>
            {label} {whyNot ?? (elo !== null && `(Elo ${formatElo(elo)})`)}
          </option>
        ))}
    </optgroup>
  );
}
