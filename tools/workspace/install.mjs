// Installs the workspace unless it is up to date, so every npm script works in a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const read = (path) => (existsSync(root + path) ? readFileSync(root + path, 'utf8') : undefined);

if (read('node_modules/.pnpm/lock.yaml') !== read('pnpm-lock.yaml')) {
  const { packageManager } = JSON.parse(read('package.json'));
  // CI=true lets pnpm replace a node_modules that npm made, without asking.
  execSync(`npx -y ${packageManager} install --frozen-lockfile`, {
    cwd: root,
    env: { ...process.env, CI: 'true' },
    stdio: ['ignore', 2, 2],
  });
}
