// `npm start`: plays a tournament, and says how to watch it.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';

const AGON = 'dist/cli/main.js';
const FOLDER = 'start-replays';
const RESULTS = `${FOLDER}/results.csv`;
const TOURNAMENT =
  'tournament planet-wars mcts-rave evolved2 hotshot mcts2 dual rage random --games 756';

const replays = () =>
  existsSync(FOLDER) ? readdirSync(FOLDER).filter((name) => /^\d+\.agon$/.test(name)) : [];

for (const name of replays()) rmSync(`${FOLDER}/${name}`);
rmSync(RESULTS, { force: true });
const words = [
  AGON,
  ...TOURNAMENT.split(' '),
  '--replays',
  FOLDER,
  '--out',
  RESULTS,
  ...process.argv.slice(2),
];
const { status } = spawnSync(process.execPath, words, { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);

// The first match of two strong bots. Each is a line, after the heading.
const match = readFileSync(RESULTS, 'utf8')
  .split('\n')
  .findIndex((line) => line.startsWith('mcts-rave,evolved2,'));
const best = replays().find((name) => Number.parseInt(name, 10) === match) ?? replays()[0];
console.log(`
Every match is in ${FOLDER}/ until the next start. To watch one in your browser:
  node ${AGON} replay ${FOLDER}/${best} --open
For live ladders of every game, where you can also play against the bots:
  node ${AGON} serve`);
