import { ArenaClient, serverUrl, type TeamView } from '@agon/arena/client';
import { InputError } from '@agon/engine';
import { printable, printJson } from '../../output/printable.ts';
import { loginsFile, readLogins, type SessionFlags, saveLogin } from './session.ts';

export async function join(
  typed: string,
  name: string | undefined,
  flags: SessionFlags & { code?: string },
) {
  const server = serverUrl(typed);
  const { code, token: known } = flags;
  if (known === undefined && (name === undefined || code === undefined))
    throw new InputError(
      "Give a name for your team and the event's --code, or else your team's --token.",
    );
  // A file that is damaged should be heard of before the name is taken.
  readLogins();
  const client = new ArenaClient(server, known?.trim());
  const { team, token = client.token as string } = await (known === undefined
    ? client.json<{ team: TeamView; token?: string }>('POST', '/api/teams', { code, name })
    : client.json<{ team: TeamView; token?: string }>('GET', '/api/me'));
  // Shown first, in case it cannot be saved.
  if (flags.json) printJson({ server, team, token });
  else
    console.log(
      printable(`You are ${team.name} at ${server}. A team-mate joins with:`),
      printable(`agon join ${server} --token ${token}`),
    );
  saveLogin({ server, team: team.name, token });
  if (flags.json) return;
  const [{ name: contest }] = (await client.event()).contests;
  console.log(
    printable(
      `The token is saved in ${loginsFile()}. Enter a bot with \`agon submit ${contest} BOT\` or \`agon connect ${contest} BOT\`.`,
    ),
  );
}
