// Runs the built `agon serve` and `agon worker` on loopback, for tests and benchmarks.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** `ready` is what it announces, and rejects if it ends first. `wrapper` is a command that starts it. */
export function launch(words, { main, cwd, env = {}, wrapper = [] }) {
  const [program, ...rest] = [...wrapper, process.execPath, main, ...words, '--json'];
  const child = spawn(program, rest.map(String), { cwd, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  child.stderr.on('data', (text) => {
    output.stderr += text;
  });
  const exit = once(child, 'close').then(([status]) => ({ status, ...output }));
  const ready = new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      output.stdout += text;
      if (output.stdout.endsWith('\n}\n')) resolve(JSON.parse(output.stdout));
    });
    exit.then(() => reject(new Error(`agon ${words[0]} ended: ${output.stderr}`)));
  });
  ready.catch(() => {});
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exit;
  };
  return { pid: child.pid, output, ready, exit, stop };
}

/** Calls to a server's API. A body that is not bytes goes as JSON. */
export function apiOf(url) {
  const send = async (method, path, token, body) => {
    const isJson = body !== undefined && !ArrayBuffer.isView(body);
    const response = await fetch(url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': isJson ? 'application/json' : 'application/gzip' }),
      },
      body: isJson ? JSON.stringify(body) : body,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJsonAnswer = bytes.length > 0 && response.headers.get('content-type')?.includes('json');
    return { status: response.status, bytes, body: isJsonAnswer ? JSON.parse(bytes) : undefined };
  };
  const granted = async (...request) => {
    const { status, bytes, body } = await send(...request);
    if (status >= 300) throw new Error(`${request[0]} ${request[1]}: ${status} ${bytes}`);
    return body ?? bytes;
  };
  const get = (path, token) => granted('GET', path, token);
  return {
    send,
    get,
    post: (path, token, body) => granted('POST', path, token, body),
    async all(path, token) {
      const items = [];
      for (let cursor = ''; cursor !== undefined; ) {
        const page = await get(
          `${path}${path.includes('?') ? '&' : '?'}limit=1000${cursor}`,
          token,
        );
        items.push(...page.items);
        cursor = page.next === null ? undefined : `&cursor=${page.next}`;
      }
      return items;
    },
    /** One figure of /metrics, summed over its labels. */
    async metric(name) {
      const lines = String(await get('/metrics')).split('\n');
      const own = lines.filter((line) => line.split(/[ {]/)[0] === name);
      if (!lines.some((line) => line.startsWith(`# TYPE ${name} `))) throw new Error(`No ${name}.`);
      return own.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
    },
  };
}
