// Builds dist/ when npm packs the project or installs it from a git URL.
import { execFileSync } from 'node:child_process';
import { cpSync, lstatSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';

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
// clone into the global folder, in place of the dependencies that the outer install had put there.
// The outer install then fails unless it finds a real folder, with those back in it.
if (env.npm_config_global === 'true' && process.cwd().includes('git-clone')) {
  const link = `${env.npm_config_global_prefix}/lib/node_modules/${env.npm_package_name}`;
  if (!env._PACOTE_NO_PREPARE_ && lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink()) {
    unlinkSync(link);
    const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
    for (const name of Object.keys(dependencies)) {
      // pnpm keeps what a package needs, such as its native program, in the folder beside it.
      const source = `${realpathSync(`node_modules/${name}`)}/..`;
      cpSync(source, `${link}/node_modules`, { recursive: true, dereference: true });
    }
  }
}
