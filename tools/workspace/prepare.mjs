// Builds dist/ when npm packs the project or installs it from a git URL.
import { execFileSync } from 'node:child_process';
import { lstatSync, mkdirSync, unlinkSync } from 'node:fs';

const { env } = process;

// pnpm runs this script too, in the middle of the install that the build would start.
if (!env.npm_config_user_agent?.startsWith('pnpm')) {
  const outerInstall = /^npm_config_(global|prefix|location|global_prefix|dry_run|json)$/i;
  execFileSync(process.execPath, ['tools/workspace/task.mjs', '--quiet', '@agon/cli#build'], {
    env: Object.fromEntries(Object.entries(env).filter(([key]) => !outerInstall.test(key))),
    stdio: ['ignore', 2, 2],
  });
}

// Under `npm install -g <git URL>`, npm's inner install inherits --global and links its temporary
// clone into the global folder. The outer install then fails unless it finds a real folder there.
if (env.npm_config_global === 'true' && process.cwd().includes('git-clone')) {
  const link = `${env.npm_config_global_prefix}/lib/node_modules/${env.npm_package_name}`;
  if (!env._PACOTE_NO_PREPARE_ && lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
