// Runs turbo tasks. With --quiet it prints only on failure, which keeps stdout for results.
import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { root } from './install.mjs';

// It is too large for turbo's cache. Imported only now, since it needs the install.
await import('./vendor-runtime.mjs');

const quiet = process.argv[2] === '--quiet';
const turbo = join(root, 'node_modules/turbo/bin/turbo');
const run = spawnSync(process.execPath, [turbo, 'run', ...process.argv.slice(quiet ? 3 : 2)], {
  cwd: root,
  env: {
    ...process.env,
    PATH: join(root, 'node_modules/.bin') + delimiter + process.env.PATH,
    TURBO_TELEMETRY_DISABLED: '1',
  },
  stdio: quiet ? 'pipe' : 'inherit',
});
if (quiet && run.status !== 0) process.stderr.write(`${run.stdout}${run.stderr}`);
process.exitCode = run.status ?? 1;
