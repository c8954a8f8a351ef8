import { once } from 'node:events';
import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { decodeReplay } from '@agon/engine';
import { expect, test as plainTest } from '@jest/globals';
import { example, processesWith, RPS, testWith, until, workplace } from '../fixtures/command.mjs';

const BUBBLEWRAP =
  'bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / --proc /proc true';
const test = testWith('bubblewrap', BUBBLEWRAP);
const { cwd, agon, json, read, start, write } = workplace();
const canary = join(cwd, 'canary.json');
write('canary.json', '"a secret"');
// Anyone may read it, so only the sandbox can keep a bot out.
chmodSync(cwd, 0o755);

/** A bot that notes what an expression gives, or the code of its error. */
function prober(name, expression) {
  write(
    `${name}/bot.js`,
    `import cp from 'node:child_process'; import fs from 'node:fs'; import net from 'node:net';
     export default ({ note }) => ({ async act() {
       try { note(await (${expression})); } catch (error) { note(error.code); }
       return 'paper';
     } });`,
  );
  return `${name}/bot.js`;
}

const noteOf = () => decodeReplay(read('probe.agon')).notes[0]?.note;
const line = (bots, flags) =>
  `match ${RPS} ${bots} --set rounds=1 --limit 10000 --replay probe.agon ${flags}`;
function probe(bot, flags = '--sandbox', env = {}) {
  expect(json(line(`${bot} random`, flags), env).players[0].fault).toBeNull();
  return noteOf();
}

test("a bot cannot read the host's files or its environment", () => {
  const reader = prober('reader', `fs.readFileSync('${canary}', 'utf8')`);
  expect([probe(reader, ''), probe(reader)]).toEqual(['"a secret"', 'ENOENT']);
  const snoop = prober(
    'snoop',
    `fs.readFileSync('/proc/1/environ', 'utf8') + JSON.stringify(process.env)`,
  );
  expect(probe(snoop, '--sandbox', { TOKEN: 'a secret' })).not.toContain('a secret');
});

test('nor can an import, a link or a build', () => {
  write(
    'importer/bot.ts',
    "import secret from '../canary.json'; export default ({ note }) => ({ act: () => note(secret) ?? 'rock' });",
  );
  expect(probe('importer/bot.ts', '')).toBe('a secret');
  write('builder/agon.yaml', `build: cat ${canary}\nrun: true`);
  write('linker/agon.yaml', 'build: cat link\nrun: true');
  symlinkSync(canary, join(cwd, 'linker/link'));
  for (const bot of ['importer/bot.ts', 'builder', 'linker']) {
    const { status, stderr } = agon(line(`${bot} random`, '--sandbox'));
    expect([status, /does not build/.test(stderr), stderr.includes('a secret')]).toEqual([
      2,
      true,
      false,
    ]);
  }
});

test("a bot's own npm packages are bundled", () => {
  write('node_modules/hand/index.js', "module.exports = require('node:os').EOL + 'paper';");
  write(
    'packaged/bot.ts',
    "import hand from 'hand'; export default ({ note }) => ({ act: () => note(hand) ?? 'rock' });",
  );
  write('packaged/agon.yaml', 'main: bot.ts');
  expect([probe('packaged/bot.ts'), probe('packaged')]).toEqual(['\npaper', '\npaper']);
});

test.each([
  ['exec >&-; sleep 60', 'crash', 'closed its output'],
  ['kill -SEGV $$', 'crash', 'killed by SIGSEGV'],
  ['exit 3', 'crash', 'status 3'],
  ['while :; do :; done', 'timeout', 'of its 300 ms'],
  ['(while :; do :; done &); sleep 60', 'timeout', 'of its 300 ms'],
  ['sleep 60', 'timeout', 'not computing'],
  ['yes', 'malformed', 'not JSON'],
])('"%s" is a %s in the sandbox too', (run, kind, detail) => {
  write('rogue/agon.yaml', `run: ${JSON.stringify(run)}`);
  const { players } = json(`match ${RPS} rogue random --sandbox --start-limit 300`);
  expect(players[0].fault).toMatchObject({ kind, detail: expect.stringContaining(detail) });
});

test('a bot cannot reach a listener on loopback', async () => {
  const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  const caller = prober(
    'caller',
    `new Promise((yes, no) => net.connect(${port}, '127.0.0.1', () => yes('connected')).on('error', no))`,
  );
  const notes = [probe(caller, ''), probe(caller)];
  server.close();
  expect(notes).toEqual(['connected', 'ECONNREFUSED']);
});

test('a bot can neither see nor signal its opponent', () => {
  const pids = `fs.readdirSync('/proc').filter(Number).map(Number).filter((pid) => pid !== process.pid && pid !== 1)`;
  // If the first answer shows that it is alone, signalling all that it can reach harms nothing else.
  expect(probe(prober('looker', pids))).toEqual([]);
  const killer = prober('killer', `process.pid < 10 && process.kill(-1, 'SIGKILL')`);
  const { players } = json(
    `match ${RPS} ${prober('victim', '1')} ${killer} --set rounds=3 --sandbox --replay probe.agon`,
  );
  expect(players[0].fault).toBeNull();
  expect(decodeReplay(read('probe.agon')).notes[1].note).toBe('ESRCH');
});

test('a bot can write only to 16 MiB of scratch space', () => {
  const writer = (path, bytes) =>
    probe(prober('writer', `fs.writeFileSync('${path}', Buffer.alloc(${bytes})) ?? 'written'`));
  expect([
    writer('/tmp/a', 15e6),
    writer('/tmp/a', 17e6),
    writer('/bot/a', 1),
    writer('/a', 1),
  ]).toEqual(['written', 'ENOSPC', 'EROFS', 'EROFS']);
});

const ENFORCERS = [
  ['whatever this machine has', {}],
  ['polling', { AGON_CGROUP: 'off' }],
];

test.each(ENFORCERS)(
  'more processes do not get round the memory limit, enforced by %s',
  (_, env) => {
    const hog =
      "['-e', 'globalThis.kept = Buffer.alloc(25e7, 1); console.log(); setTimeout(() => {}, 1e6)']";
    const ready = `new Promise((yes) => cp.spawn(process.execPath, ${hog}).stdout.on('data', yes))`;
    expect(probe(prober('one', `${ready}.then(() => 'fits')`), '--sandbox', env)).toBe('fits');
    const many = prober(
      'many',
      `Promise.all([${ready}, ${ready}, ${ready}]).then(() => new Promise((yes) => setTimeout(yes, 3000)))`,
    );
    const { players } = json(line(`${many} ${prober('calm', '1')}`, '--sandbox'), env);
    expect(players.map(({ fault }) => fault?.kind)).toEqual(['memory', undefined]);
  },
);

test.each(ENFORCERS)(
  'a bot cannot have more than 32 threads and processes, enforced by %s',
  (_, env) => {
    const started = `[...Array(60)].map(() => cp.spawn('sleep', ['9'], { stdio: 'ignore' }).on('error', () => {})).filter((child) => child.pid)`;
    expect(
      probe(
        prober('forker', `${started}.length + fs.readdirSync('/proc/self/task').length`),
        '--sandbox',
        env,
      ),
    ).toBe(32);
  },
);

test('sandboxed bots die with the runner', async () => {
  const marked = prober('marked', `cp.execFileSync('sh', ['-c', 'sleep 600; :', '${cwd}/marked'])`);
  const runner = start(line(`${marked} random`, '--sandbox'));
  await until(() =>
    processesWith(`${cwd}/marked`).some(
      (pid) => readFileSync(`/proc/${pid}/comm`, 'utf8') === 'sh\n',
    ),
  );
  runner.kill('SIGKILL');
  await until(() => processesWith(`${cwd}/marked`).length === 0);
  expect(runner.killed).toBe(true);
});

test('declared runtimes are mounted, and shown', () => {
  write('library/VERSION', 'library 1.2');
  write(
    'runtimes.yaml',
    `\uFEFFlibrary:\r\n  paths: [library]\r\n  env: { LIBRARY: ${cwd}/library }\r\n  version: cat $LIBRARY/VERSION\r\n`,
  );
  expect(json('list --runtimes runtimes.yaml').sandbox.runtimes).toContainEqual({
    name: 'library',
    version: 'library 1.2',
  });
  const user = prober('user', `fs.readFileSync('${cwd}/library/VERSION', 'utf8')`);
  expect([probe(user), probe(user, '--runtimes runtimes.yaml')]).toEqual(['ENOENT', 'library 1.2']);
});

testWith('bubblewrap and numpy', `${BUBBLEWRAP} && /usr/bin/python3 -c 'import numpy'`)(
  'a numpy bot plays in the sandbox',
  () => {
    const starter = readFileSync(example('starter/bot.py'), 'utf8');
    write(
      'numeric/choose.py',
      'import numpy\nHAND = ["rock", "paper"][numpy.argmax(numpy.eye(2) @ [0, 1])]\n',
    );
    write(
      'numeric/bot.py',
      starter
        .replace('import json', 'import choose, json')
        .replace('return hint', 'return choose.HAND'),
    );
    write('numeric/agon.yaml', 'main: bot.py');
    expect(
      json(`match ${RPS} numeric random --sandbox --replay probe.agon`).players[0].fault,
    ).toBeNull();
    expect(decodeReplay(read('probe.agon')).actions[0][0]).toBe('paper');
  },
);

testWith('bubblewrap and g++', `${BUBBLEWRAP} && command -v g++`)(
  'a C++ bot is compiled and plays in the sandbox',
  () => {
    expect(
      json(`match ${RPS} ${example('rock-paper-scissors/cpp-bot')} random --sandbox`),
    ).toMatchObject({ turns: 200, players: [{ fault: null }, {}] });
  },
);

test('a bare command is not sandboxed', () => {
  expect(agon(line('cmd:true random', '--sandbox'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('agon.yaml'),
  });
});

plainTest('without bubblewrap, asking for the sandbox is an error that says how to get it', () => {
  const { status, stderr } = agon('match planet-wars rage dual --sandbox', { PATH: cwd });
  expect(status).toBe(2);
  expect(stderr).toContain('bubblewrap');
});
