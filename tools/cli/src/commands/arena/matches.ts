import { type ArenaClient, type BotView, findContest, type MatchView } from '@agon/arena/client';
import { InputError, quote } from '@agon/engine';
import { catalog } from '../../catalog.ts';
import { printable, printJson } from '../../output/printable.ts';
import { claimReplayFile, saveReplay } from '../../output/replay-file.ts';
import { table } from '../../output/table.ts';
import { openClient, type SessionFlags } from './session.ts';

const SHOWN = 20;

export function matchId(typed: string): number {
  if (/^#?\d{1,9}$/.test(typed)) return Number(typed.replace('#', ''));
  throw new InputError(`${quote(typed)} is not a match's number. \`agon matches\` lists them.`);
}

export async function matches(
  id: string | undefined,
  flags: SessionFlags & { all?: boolean; out?: string },
) {
  const client = openClient(flags);
  if (id !== undefined) return fetchReplay(client, matchId(id), flags);
  // The organiser has no team.
  const own =
    flags.all || !client.token
      ? undefined
      : await client.json<{ bots: BotView[] }>('GET', '/api/me').catch(() => undefined);
  const filters = own?.bots.map((bot) => `&bot=${bot.id}`) ?? [''];
  const pages = await Promise.all(
    filters.map((filter) =>
      client.json<{ items: MatchView[] }>('GET', `/api/matches?limit=${SHOWN}${filter}`),
    ),
  );
  const items = pages
    .flatMap((page) => page.items)
    .sort((a, b) => b.id - a.id)
    .slice(0, SHOWN);
  if (flags.json) return printJson({ matches: items });
  console.log(
    table(items, [
      { title: 'Match', cell: ({ id }) => id },
      {
        title: 'Contest',
        left: true,
        cell: ({ contest, stage }) => (stage === 'finals' ? `${contest} finals` : contest),
      },
      { title: 'Scenario', left: true, cell: ({ scenario }) => scenario ?? '(hidden)' },
      { title: 'Status', left: true, cell: ({ status }) => status },
      { title: 'Bots', left: true, cell: ({ players }) => players.map(describePlayer).join(', ') },
    ]),
  );
}

function describePlayer({ label, won, fault }: MatchView['players'][number]): string {
  const remarks = [won && 'won', fault?.kind].filter(Boolean);
  return remarks.length > 0 ? `${label} (${remarks.join(', ')})` : label;
}

async function fetchReplay(
  client: ArenaClient,
  id: number,
  flags: { out?: string; json?: boolean },
): Promise<void> {
  const { out = `${id}.agon` } = flags;
  const bytes = await (await client.fetch('GET', `/api/matches/${id}/replay`)).arrayBuffer();
  claimReplayFile(out);
  saveReplay(out, new Uint8Array(bytes));
  const match = await client.json<MatchView>('GET', `/api/matches/${id}`);
  if (flags.json) return printJson({ file: out, match });
  const { game } = findContest(await client.event(), match.contest);
  const isBuiltIn = catalog.some((entry) => entry.game.id === game.id);
  const command = `agon replay ${out}${isBuiltIn ? '' : ' --game FILE'}`;
  const seats = match.players.map(({ label }, seat) => `${seat} ${label}`).join(', ');
  console.log(printable(`Saved ${out}. Seats: ${seats}.`));
  console.log(
    printable(`\`${command} --logs\` shows it, and --bot BOT --seat N feeds it to your bot.`),
  );
}
