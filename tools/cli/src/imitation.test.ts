import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { decodeReplay, resimulate } from '@agon/engine';
import { resistance } from '@agon/resistance';
import { beforeAll, expect, test } from '@jest/globals';
import { testWith, workplace } from '../fixtures/command.mjs';
import { postgres, testWithPostgres } from '../fixtures/postgres.mjs';

const { agon, cwd, json, read, write } = workplace();
const { newDatabase } = postgres();
const TRAIN = 'train resistance --seed 1 --device cpu';
const NEIGHBOR = `${TRAIN} --imitate neighbor --width 16`;

/** Of a new match, in which the bot has seat 0 and leads first. */
function proposalsWith(bot) {
  json(
    `match resistance ${bot} paranoid random random hippie --seed 3 --set leader=0 --replay new.agon`,
  );
  const { proposals } = [...resimulate(resistance, decodeReplay(read('new.agon'), ''))][0].view(0);
  expect(proposals.length).toBeGreaterThan(4);
  // A fifth attempt has rules of its own.
  return proposals.filter(({ attempt }) => attempt < 5);
}

beforeAll(() => {
  const field = 'resistance neighbor bounder hippie paranoid deceiver --jobs 1';
  for (const keep of ['--replays games', '--store games.db'])
    json(`tournament ${field} --games 80 --seed 1 ${keep}`);
  json(`tournament ${field} --games 3 --seed 2 --replays few`);
  write('games/cut.agon', read(`games/${readdirSync(join(cwd, 'games'))[0]}`).subarray(0, 200));
});

test('an imitation learns its teacher, stops by itself, and plays so in new matches', () => {
  const { status, stdout, stderr } = agon(
    `${NEIGHBOR} --from games --out twin.onnx --jobs 1 --json`,
  );
  expect([status, stderr]).toEqual([0, expect.stringMatching(/cut\.agon.*1 damaged.*stopped/s)]);
  const { curve, ...run } = JSON.parse(stdout);
  expect(run).toMatchObject({ matches: 80, coverage: 1, skipped: { damaged: 1 } });
  expect(run.generations).toBeLessThan(40);
  expect(curve[run.keptGeneration - 1].verdict.mark).toBeGreaterThan(0.97);
  expect(String(read('twin.curves.csv'))).toContain('gate_mark');

  const proposals = proposalsWith('twin.onnx');
  const isOfNeighbors = ({ team }) => team.every((seat) => seat < team.length);
  expect(proposals.map(({ votes }) => votes[0])).toEqual(proposals.map(isOfNeighbors));
  expect(proposals[0]).toMatchObject({ leader: 0, team: [0, 1] });
});

test('a store teaches too, on any number of threads, and a run can be resumed', () => {
  const start = (jobs) =>
    json(`${NEIGHBOR} --from games.db --out ${jobs}.onnx --generations 1 --jobs ${jobs}`);
  expect(start(1).command).toContain('--imitate neighbor --from games.db');
  start(2);
  expect(read('1.onnx').equals(read('2.onnx'))).toBe(true);
  const { curve } = json('train resistance --resume --out 1.onnx --generations 4 --jobs 1');
  expect(curve.at(-1).verdict.mark).toBeGreaterThan(curve[1].verdict.mark);
});

testWithPostgres()("a store's password is in none of a run's files", async () => {
  const url = await newDatabase();
  json(`tournament resistance neighbor hippie --games 30 --seed 1 --jobs 1 --store ${url}`);
  const from = `${url}${url.includes('?') ? '&' : '?'}password=hunter2`;
  const run = json(`${NEIGHBOR} --from ${from} --out pg.onnx --generations 1 --jobs 1`);
  expect(run.command).toContain('--from postgres');
  expect([run.command, read('pg.onnx'), read('pg.checkpoint')].join()).not.toContain('hunter2');
});

test.each([
  [`${TRAIN} --imitate nabor --from games`, /Did you mean "neighbor".*hippie \(80\)/s],
  [`${NEIGHBOR} --from few`, /has 3 matches on \d seeds?, which is too few/],
  [`${NEIGHBOR} --from games --set talk=0`, /80 with another "talk"/],
  [NEIGHBOR, /needs both --imitate/],
  [`${NEIGHBOR} --from games --most-seats 6`, /Leave out --most-seats/],
  [`${TRAIN} --seats 7 --most-seats 6`, /cannot be below --seats/],
  ['train planet-wars --imitate neighbor --from few', /3 of another game, resistance/],
  ['export games --table tensors --out x.csv', /ends in \.npz/],
  ['export few --table tensors --share 0.000001', /No decision was kept/],
  ['export games --moves 3', /--moves is for --table tensors/],
])('%s is refused', (line, message) => {
  const { status, stderr } = agon(line);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect(readdirSync(cwd).filter((name) => /^(tensors|resistance)\./.test(name))).toEqual([]);
});

const READ_TENSORS = `
import json, numpy
data = numpy.load("tensors.npz")
about = json.loads(data["about.json"])
rows = numpy.arange(len(data["chosen"]))
is_vote = data["position"][:, 2] == 1
is_vote &= data["move_mask"].sum(1) == 2
approves = data["moves"][rows, data["chosen"], 1]
bots = numpy.array(about["bots"])[data["bot"]]
print(json.dumps({
    "card": about["card"],
    "shapes": {name: data[name].shape for name in data.files if name != "about.json"},
    "tables": sorted(set(zip(data["item_mask"].sum(1).tolist(), data["secrets"].sum(1).tolist()))),
    "roles": bool((data["secrets"][rows, data["seat"]] == data["position"][:, 0]).all()),
    "yes": {bot: float(approves[is_vote & (bots == bot)].mean()) for bot in about["bots"]},
    "matches": len(set(data["match"])),
}))`;

testWith('numpy', "/usr/bin/python3 -c 'import numpy'")('numpy reads exported tensors', () => {
  cpSync(join(cwd, 'few'), join(cwd, 'mixed'), { recursive: true });
  json(
    'match resistance hippie hippie hippie bayes bayes bayes bayes --seed 1 --replay mixed/7.agon',
  );
  cpSync(join(cwd, 'mixed/7.agon'), join(cwd, 'mixed/again.agon'));
  const { rows, skipped } = json('export mixed --table tensors --moves 12');
  expect(skipped.others).toEqual([{ reason: 'repeating another move for move', count: 1 }]);
  const { stdout, stderr } = spawnSync('/usr/bin/python3', ['-c', READ_TENSORS], { cwd });
  expect(String(stderr)).toBe('');
  const found = JSON.parse(stdout);
  expect(found).toMatchObject({
    card: { game: 'resistance', encoding: 'all-teams' },
    shapes: { position: [rows, 32], items: [rows, 7, 30], moves: [rows, 12, 17], result: [rows] },
    tables: [
      [5, 2],
      [7, 3],
    ],
    roles: true,
    yes: { hippie: 1 },
    matches: 4,
  });
  expect(found.yes.paranoid).toBeLessThan(0.5);
});

// examples/pytorch/train.py made it, with --width 8 --epochs 10, from 1,000 games of paranoid.
test('a model that PyTorch trained and exported plays as it learnt to', () => {
  const proposals = proposalsWith(resolve('fixtures/pytorch-paranoid.onnx'));
  expect(proposals.map(({ votes }) => votes[0])).toEqual(proposals.map((it) => it.leader === 0));
});

test('a believer with the shipped model finds blunt spies, and needs a model with beliefs', () => {
  write('believer/agon.yaml', 'main: bot.js');
  write(
    'believer/bot.js',
    `import { believerBot, loadModel } from 'agon/neural';
    export default believerBot(await loadModel(new URL('resistance.onnx', import.meta.url)));`,
  );
  const playWith = (model) => {
    write('believer/resistance.onnx', read(resolve(model)));
    const table = 'believer bayes rule-follower bayes bayes rule-follower rule-follower';
    json(`match resistance ${table} --set spies=2,5,6 --seed 1 --pace 0 --replay b.agon`);
    return decodeReplay(read('b.agon'));
  };
  const { notes, faults } = playWith('../../models/resistance.onnx');
  const { suspicions } = notes.findLast(({ seat }) => seat === 0).note;
  expect([faults, [...suspicions.keys()].filter((it) => suspicions[it] > 0.5)]).toEqual([
    [],
    [2, 5, 6],
  ]);
  const [fault] = playWith('fixtures/pytorch-paranoid.onnx').faults;
  expect(JSON.stringify(fault)).toContain('has no output named beliefs');
});
