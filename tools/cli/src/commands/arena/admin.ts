import { createWriteStream, openSync, rmSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { onFile } from '@agon/arena';
import { type ArenaClient, type BotView, findContest, type TeamView } from '@agon/arena/client';
import { InputError, messageOf, unknownName } from '@agon/engine';
import { printable, printJson } from '../../output/printable.ts';
import { matchId } from './matches.ts';
import { openClient, type SessionFlags } from './session.ts';

/** Finds the part of the route that stands for what the user typed. */
interface Target {
  readonly what: string;
  find(client: ArenaClient, typed: string): Promise<string>;
}

async function findNamed<Item>(
  items: Item[],
  nameOf: (item: Item) => string,
  kind: string,
  typed: string,
) {
  const found = items.filter(
    (item) => nameOf(item).toLowerCase() === typed.normalize().toLowerCase(),
  );
  if (found.length === 0) throw unknownName(kind, typed, items.map(nameOf));
  return found;
}

const team: Target = {
  what: "a team's name",
  async find(client, typed) {
    const [{ id }] = await findNamed(
      await client.all<TeamView>('/api/teams'),
      ({ name }) => name,
      'team',
      typed,
    );
    return `teams/${id}/`;
  },
};

const teamOrBot: Target = {
  what: "a team's name, or a bot's label or #id",
  async find(client, typed) {
    if (/^#\d{1,9}$/.test(typed)) return `bots/${typed.slice(1)}/`;
    const [teams, bots] = await Promise.all([
      client.all<TeamView>('/api/teams'),
      client.all<BotView>('/api/bots'),
    ]);
    const all = [
      ...teams.map(({ id, name }) => ({ name, place: `teams/${id}/`, hint: name })),
      ...bots.map(({ id, label, contest }) => ({
        name: label,
        place: `bots/${id}/`,
        hint: `"#${id}" for the bot in ${contest}`,
      })),
    ];
    const found = await findNamed(all, ({ name }) => name, 'team or bot', typed);
    // A house bot that has a team's name is reached by its id.
    if (found.length === 1 || found[0].place.startsWith('teams')) return found[0].place;
    throw new InputError(
      `Several bots have that label. Give ${found.map(({ hint }) => hint).join(', or ')}.`,
    );
  },
};

const match: Target = {
  what: "a match's number",
  find: async (_, typed) => `matches/${matchId(typed)}/`,
};
const contest: Target = {
  what: "a contest's name",
  find: async (client, typed) => `contests/${findContest(await client.event(), typed).name}/`,
};

const ACTIONS = new Map<string, { target?: Target; done: string }>([
  ['pause', { done: 'Paused. The matches in hand will finish.' }],
  ['resume', { done: 'Matches go on.' }],
  ['close', { done: 'Entries are closed. The ladders will freeze, and any finals follow.' }],
  ['reopen', { done: 'The ladders are open again, and any finals are void.' }],
  ['reveal', { target: contest, done: 'Its hidden set is public now.' }],
  ['disqualify', { target: teamOrBot, done: 'Disqualified. Its matches no longer count.' }],
  ['reinstate', { target: teamOrBot, done: 'Reinstated.' }],
  ['void', { target: match, done: 'The match no longer counts.' }],
  ['replay', { target: match, done: 'The match no longer counts, and will be played again.' }],
  ['revoke', { target: team, done: "The team's token no longer works." }],
  ['token', { target: team, done: "The team's new token:" }],
]);

export async function admin(
  verb: string,
  typed: string | undefined,
  flags: SessionFlags & { out: string },
) {
  const action = ACTIONS.get(verb);
  if (!action && verb !== 'export')
    throw unknownName('action', verb, [...ACTIONS.keys(), 'export']);
  if (action?.target && typed === undefined)
    throw new InputError(`After ${verb}, give ${action.target.what}.`);
  if (!action?.target && typed !== undefined)
    throw new InputError(`${verb} is for the whole event, and takes nothing after it.`);
  if (flags.token === undefined)
    throw new InputError("Give the organiser's token with --token, or in AGON_TOKEN.");
  const client = openClient(flags);
  if (!action) return save(client, flags);
  const place = (await action.target?.find(client, typed as string)) ?? '';
  const answer = await client.json<{ token?: string }>('POST', `/api/admin/${place}${verb}`);
  if (flags.json) printJson(answer);
  else console.log(printable([action.done, answer.token].join(' ').trim()));
}

async function save(
  client: ArenaClient,
  { out, json }: { out: string; json?: boolean },
): Promise<void> {
  const { body } = await client.fetch('GET', '/api/admin/export');
  const fd = onFile('write', out, () => openSync(out, 'wx', 0o600));
  await pipeline(body as AsyncIterable<Uint8Array>, createWriteStream(out, { fd })).catch(
    (error) => {
      rmSync(out);
      throw new InputError(`The export broke off: ${messageOf(error)}.`);
    },
  );
  if (json) printJson({ file: out });
  else console.log(printable(`Saved ${out}. It has every team's source and the hidden sets.`));
}
