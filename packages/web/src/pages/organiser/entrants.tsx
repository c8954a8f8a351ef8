import type { BotView, TeamView } from '@agon/arena/client';
import { countOf } from '@agon/engine/errors';
import { useState } from 'preact/hooks';
import { useList } from '../../arena/lists.ts';
import { BotMarks } from '../../parts/bot-name.tsx';
import { WhenLoaded } from '../../parts/notice.tsx';
import { searchable } from '../../parts/searchable.ts';
import { useNow } from '../../parts/use-now.ts';
import { RulingButton } from './ruling-button.tsx';
import { newToken, type Rule, revoke, verdictOn } from './rulings.ts';

const REFRESH_MS = 10_000;
const MOST_ROWS = 250;

/** `version` changes with each ruling. */
export function Entrants({ rule, version }: { rule: Rule; version: number }) {
  const [kind, setKind] = useState<'team' | 'bot'>('team');
  const [search, setSearch] = useState('');
  const loaded = useList<TeamView | BotView>(`/${kind}s`, {
    triggers: [version, useNow(REFRESH_MS)],
  });
  const isFound = (it: TeamView | BotView) =>
    searchable('label' in it ? `${it.label} ${it.contest} #${it.id}` : it.name).includes(
      searchable(search.trim()),
    );
  return (
    <section class="card stack">
      <div class="tabs">
        {(['team', 'bot'] as const).map((it) => (
          <button key={it} type="button" aria-current={it === kind} onClick={() => setKind(it)}>
            {it === 'team' ? 'Teams' : 'Bots'}
          </button>
        ))}
      </div>
      <input
        type="search"
        aria-label="Search"
        placeholder={kind === 'team' ? 'Search by name' : 'Search by team, name, contest or #id'}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      <WhenLoaded loaded={loaded}>
        {({ items: all }) => {
          const found = all.filter(isFound).reverse();
          const shown = found.slice(0, MOST_ROWS);
          return (
            <>
              <p class="muted">
                {shown.length < all.length && `${shown.length} of `}
                {all.length === 0 ? `No ${kind}s yet` : countOf(all.length, kind)}
                {shown.length > 1 && ', the newest first'}.
                {shown.length < found.length && ' Search for the others.'}
              </p>
              <ul class="roll long">
                {shown.map((it) =>
                  'label' in it ? (
                    <BotRow key={it.id} bot={it} rule={rule} />
                  ) : (
                    <TeamRow key={it.id} team={it} rule={rule} />
                  ),
                )}
              </ul>
            </>
          );
        }}
      </WhenLoaded>
    </section>
  );
}

function TeamRow({ team, rule }: { team: TeamView; rule: Rule }) {
  return (
    <li>
      <div>
        <strong>{team.name}</strong>{' '}
        {team.disqualified && <span class="badge bad">disqualified</span>}
      </div>
      {[newToken, revoke, verdictOn].map((about) => (
        <RulingButton key={about} ruling={about(team)} rule={rule} subject={team.name} />
      ))}
    </li>
  );
}

function BotRow({ bot, rule }: { bot: BotView; rule: Rule }) {
  return (
    <li>
      <div>
        <a href={`/bots/${bot.id}`}>{bot.label}</a> <span class="muted">{bot.contest}</span>{' '}
        <BotMarks bot={bot} />
      </div>
      <RulingButton ruling={verdictOn(bot)} rule={rule} subject={bot.label} />
    </li>
  );
}
