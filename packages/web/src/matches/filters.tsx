import type { BotView, ContestView } from '@agon/arena/client';
import type { FaultKind } from '@agon/engine';
import { useMemo } from 'preact/hooks';
import { useList } from '../arena/lists.ts';
import { useQuery } from '../parts/use-query.ts';

/** Those of the API, under the same names. */
export const FILTERS = [
  'bot',
  'opponent',
  'result',
  'scenario',
  'fault',
  'stage',
  'status',
  'first',
  'last',
] as const;

const FAULTS: Record<FaultKind | 'any', string> = {
  any: 'Any fault',
  crash: 'Crash',
  timeout: 'Timeout',
  late: 'Late',
  malformed: 'Malformed',
  illegal: 'Illegal',
  memory: 'Memory',
  processes: 'Processes',
  host: 'Host',
};

type Options = readonly (readonly [value: string, words: string])[];

/** `scenarios` are offered as the name is typed. */
export function Filters({ contest, scenarios }: { contest: ContestView; scenarios: string[] }) {
  const { query, change } = useQuery();
  const listed = useList<BotView>('/bots', { query: { contest: contest.name } }).data;
  const bots = useMemo(
    (): Options =>
      (listed?.items ?? [])
        .filter(({ status }) => status === 'active' || status === 'retired')
        .sort((a, b) => a.label.localeCompare(b.label, 'en', { numeric: true }))
        .map(({ id, label }) => [String(id), label]),
    [listed],
  );
  const set = (name: string, value: string) =>
    change({
      [name]: value,
      cursor: null,
      ...(name === 'bot' && !value && { opponent: null, result: null }),
      // These pick out one tie of the finals.
      ...(['bot', 'opponent', 'stage'].includes(name) && { first: null, last: null }),
    });
  const select = (name: string, label: string, options: Options, isDisabled = false) => (
    <label class={options === bots ? 'wide' : undefined}>
      <span>{label}</span>
      <select
        value={query[name] ?? ''}
        disabled={isDisabled}
        onChange={({ currentTarget }) => set(name, currentTarget.value)}
      >
        <option value="">All</option>
        {options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
  const { entries } = Object;
  return (
    <search class="match-filters">
      {select('bot', 'Bot', bots)}
      {select('opponent', 'Opponent', bots, !query.bot)}
      {select('result', 'Result', entries({ win: 'Won', draw: 'Drew', loss: 'Lost' }), !query.bot)}
      <label>
        <span>Map or level</span>
        <input
          list="scenarios"
          placeholder="All"
          key={query.scenario}
          defaultValue={query.scenario ?? ''}
          onChange={({ currentTarget }) => set('scenario', currentTarget.value.trim())}
        />
        <datalist id="scenarios">
          {scenarios.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </label>
      {select('fault', 'Fault', entries(FAULTS))}
      {contest.finals && select('stage', 'Stage', entries({ ladder: 'Ladder', finals: 'Finals' }))}
      {select(
        'status',
        'Status',
        entries({ played: 'Played', pending: 'Not played yet', void: 'Void' }),
      )}
    </search>
  );
}
