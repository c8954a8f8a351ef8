// Throwaway PostgreSQL and Redis servers on loopback, for tests and benchmarks.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Debian keeps the server's programs off the PATH. */
const WITH_POSTGRES = 'PATH=$PATH:$(ls -d /usr/lib/postgresql/*/bin 2>/dev/null | tail -1)';
export const HAS_POSTGRES = `${WITH_POSTGRES}; command -v initdb`;
export const HAS_REDIS = 'command -v redis-server';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** `createDatabase` gives the URL of an empty one. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'agon-postgres-'));
  chmodSync(folder, 0o777);
  const port = await freePort();
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  const run = (line) =>
    execFileSync('sh', ['-c', `${WITH_POSTGRES}; ${line}`], { cwd: folder, ...user });
  const options = `-p ${port} -h 127.0.0.1 -k ${folder}`;
  const start = () => run(`pg_ctl start -D data -l log -o '${options}'`);
  const halt = () => run('pg_ctl stop -D data -m immediate');
  run('initdb -D data -U agon -A trust -E UTF8 --no-locale --no-sync');
  start();
  let databases = 0;
  return {
    createDatabase() {
      run(`createdb -h 127.0.0.1 -p ${port} -U agon test${++databases}`);
      return `postgres://agon@127.0.0.1:${port}/test${databases}`;
    },
    restart() {
      halt();
      start();
    },
    stop() {
      halt();
      rmSync(folder, { recursive: true });
    },
  };
}

export async function startRedis() {
  const port = await freePort();
  const words = ['--bind', '127.0.0.1', '--port', port, '--save', '', '--dir', tmpdir()];
  const server = spawn('redis-server', words, { stdio: ['ignore', 'pipe', 'inherit'] });
  await new Promise((ready, failed) => {
    server.stdout.on('data', (text) => /Ready to accept/.test(text) && ready());
    server.on('exit', () => failed(new Error('Redis did not start.')));
  });
  return { url: `redis://127.0.0.1:${port}`, stop: () => server.kill('SIGKILL') };
}
