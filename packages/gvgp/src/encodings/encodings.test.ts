import { createHash } from 'node:crypto';
import { createTensors, isScored, loadScenarios, Random } from '@agon/engine';
import { describe, expect, test } from '@jest/globals';
import { ACTIONS } from '../actions.ts';
import { createGvgp } from '../game.ts';
import { library } from '../library/index.ts';
import { startMatch } from '../testing/match.ts';
import { textsOf } from '../testing/play.ts';
import { Gait } from './avatar-encoder.ts';
import { encodings } from './index.ts';
import { Way } from './ways.ts';

const game = createGvgp(library);
const [ways, planes] = encodings;
const TICKS = 25;

/** Returns a function that encodes the seat's present decision. It must be called in every tick. */
function watch(referee, encoding, seat = 0) {
  const encoder = encoding.open(referee.briefing(seat), seat);
  const { model, layout } = encoder;
  const state = model.createState();
  const moves = new Int32Array(model.maxMoves);
  const random = new Random('watch');
  return () => {
    const view = referee.view(seat);
    model.observe(view);
    model.sample(state, random);
    const count = model.listMoves(state, seat, moves);
    const tensors = createTensors(encoder);
    for (const tensor of Object.values(tensors)) tensor.fill(Number.NaN);
    encoder.write(state, seat, moves, count, tensors);
    return {
      layout,
      actions: Array.from(moves.subarray(0, count), (move) => model.toAction(state, seat, move)),
      offered: view.players[seat].actions,
      rewards: encoder.rewards.total(view),
      tensors: [
        tensors.position,
        tensors.moves.subarray(0, count * layout.move),
        tensors.planes,
        tensors.links.subarray(0, count * (layout.links ?? 0)),
      ],
    };
  };
}

/** The last seat's first decisions in a match of seeded random play. */
function decisionsOf(encoding, settings) {
  const scenario = loadScenarios(game, settings).find(isScored);
  const seats = game.seats(scenario.options).min;
  const referee = game.start({ scenario, seats, seed: 'encodings' });
  const encode = watch(referee, encoding, seats - 1);
  const random = new Random('actions');
  const decisions = [];
  while (decisions.length < TICKS && referee.toAct().includes(seats - 1)) {
    decisions.push(encode());
    referee.play(referee.toAct().map((it) => random.pick(referee.view(it).players[it].actions)));
  }
  return decisions;
}

/** By thousandths, so that neither the sign of 0 nor the last bit counts. */
function checksumOf(decisions) {
  const hash = createHash('sha256');
  for (const tensor of decisions.flatMap(({ tensors }) => tensors))
    hash.update(Int32Array.from(tensor, (it) => Math.round(1000 * it)));
  return hash.digest('hex').slice(0, 16);
}

describe.each([
  [ways.name, ways, 'd656769b8e549e54'],
  [planes.name, planes, '3582b534744b01c3'],
])('%s', (_, encoding, checksum) => {
  const byGame = new Map(
    library.map(({ name }) => [name, decisionsOf(encoding, { rules: name, level: '1' })]),
  );

  test('writes what stored models were trained on', () => {
    expect(checksumOf([...byGame.values()].flat())).toBe(checksum);
  });

  test.each([...byGame])('offers every action of %s, and writes small features', (_, decisions) => {
    expect(decisions.length).toBeGreaterThan(0);
    for (const { actions, offered, tensors } of decisions) {
      expect(actions).toEqual(offered);
      const isOutOfRange = (it) => !(Math.abs(it) <= 2);
      expect(tensors.slice(0, 3).flatMap((it) => [...it.filter(isOutOfRange)])).toEqual([]);
    }
  });

  test('has one layout and task for all levels of a game, and another task for each game', () => {
    const kinds = library.map(({ name }) => {
      const byLevel = loadScenarios(game, { rules: name }).map((scenario) => {
        const referee = game.start({ scenario, seats: game.seats(scenario.options).min, seed: '' });
        const { layout, task } = encoding.open(referee.briefing(0), 0);
        return { layout, task };
      });
      expect(byLevel).toEqual(byLevel.map(() => byLevel[0]));
      return byLevel[0].task;
    });
    expect(new Set(kinds).size).toBe(library.length);
  });

  test('shows the same with a forward model as without', () => {
    const alone = new Set(loadScenarios(game, { track: 'learning' }).map((it) => it.stage.event));
    expect(alone.size).toBe(14);
    for (const rules of alone) {
      const learning = decisionsOf(encoding, { rules, level: '1', track: 'learning' });
      expect([rules, checksumOf(learning)]).toEqual([rules, checksumOf(byGame.get(rules))]);
    }
  });
});

/** The types after wall and avatar. */
const [COIN, MUD, BALL] = [2, 3, 4];
const YARD = {
  sprites: 'c > Immovable; m > Immovable; b > Missile orientation=LEFT speed=1',
  rules: 'avatar wall > stepBack; c avatar > killSprite scoreChange=1',
  ends: 'Timeout limit=50 win=False',
};

/** The decision that follows some actions. */
function decisionIn(level, played = [], encoding = ways, setup = YARD) {
  const { referee } = startMatch(textsOf({ ...setup, level }));
  const encode = watch(referee, encoding);
  for (const action of played) {
    encode();
    referee.play([action]);
  }
  const decision = encode();
  const { actions, layout, tensors } = decision;
  const featuresOf = (action) => {
    const start = actions.indexOf(action) * layout.move;
    return tensors[1].subarray(start, start + layout.move);
  };
  const wayOf = (action, type, way) => featuresOf(action)[Gait.Count + type * Way.Count + way];
  const stepsWith = (type, way) => ACTIONS.slice(1, 5).filter((it) => wayOf(it, type, way) > 0);
  return { ...decision, featuresOf, wayOf, stepsWith };
}

describe('in ways', () => {
  test('a route goes round walls, and a bearing does not', () => {
    const { stepsWith, wayOf } = decisionIn('Awc/...');
    expect(stepsWith(COIN, Way.IsRoute)).toEqual(['DOWN']);
    expect(wayOf('DOWN', COIN, Way.ByRoute)).toBeCloseTo(6 / (5 + 4));
    expect(stepsWith(COIN, Way.Bearing)).toEqual(['RIGHT']);
    expect(stepsWith(COIN, Way.InLine)).toEqual([]);
  });

  test('a route goes round a fixture until the avatar has stood on one of its type', () => {
    const level = 'mAmc/....';
    expect(decisionIn(level).stepsWith(COIN, Way.IsRoute)).toEqual(['DOWN']);
    expect(decisionIn(level, ['LEFT', 'RIGHT']).stepsWith(COIN, Way.IsRoute)).toEqual(['RIGHT']);
    expect(decisionIn(level).stepsWith(MUD, Way.AtGoal)).toEqual(['LEFT', 'RIGHT']);
  });

  test('a sprite is expected where its last move would take it, by type and as a roamer', () => {
    const { stepsWith } = decisionIn('...b/.A..', ['NIL', 'NIL']);
    expect(stepsWith(BALL, Way.NextTick)).toEqual(['UP']);
    expect(stepsWith(BALL + 1, Way.NextTick)).toEqual(['UP']);
  });

  test('a mirrored level gives the mirrored steps the same ways', () => {
    const random = new Random('mirror');
    const OPPOSITES = { LEFT: 'RIGHT', RIGHT: 'LEFT', UP: 'UP', DOWN: 'DOWN' };
    for (let trial = 0; trial < 20; trial++) {
      // With one of each, there is no tie for the nearest.
      const cells = random.shuffle([...'Awcm'.padEnd(20, '.')]);
      const rows = [0, 5, 10, 15].map((start) => cells.slice(start, start + 5));
      const [plain, mirrored] = [rows, rows.map((row) => row.toReversed())].map((it) =>
        decisionIn(it.map((row) => row.join('')).join('/')),
      );
      const waysOf = (decision, action) =>
        Array.from(decision.featuresOf(action).subarray(Gait.Count), (it) => it + 0);
      for (const [action, opposite] of Object.entries(OPPOSITES))
        expect(waysOf(mirrored, opposite)).toEqual(waysOf(plain, action));
    }
  });
});

test('a cell goes stale as it is trodden, until the score rises', () => {
  const behindAfter = (...played) => decisionIn('A.c', played).featuresOf('LEFT')[Gait.Freshness];
  expect(behindAfter('RIGHT')).toBeCloseTo(1 / Math.sqrt(2));
  expect(behindAfter('NIL', 'NIL', 'RIGHT')).toBeCloseTo(1 / 2);
  expect(behindAfter('RIGHT', 'RIGHT')).toBe(1);
});

test('the rewards are the score and a little for each fresh cell', () => {
  expect(decisionIn('Ac', ['RIGHT']).rewards).toBeCloseTo(1 + 2 * 0.05);
  expect(decisionIn('Ac', ['NIL']).rewards).toBeCloseTo(0.05 * (1 + 1 / Math.sqrt(2)));
});

test.each(encodings)('$name shows nothing of a hidden sprite, though the model has it', (it) => {
  const setup = { ...YARD, sprites: YARD.sprites.replace('m > Immovable', '$& hidden=True') };
  const [withMud, without] = ['Amc', 'A.c'].map((level) => decisionIn(level, [], it, setup));
  expect(withMud.tensors).toEqual(without.tensors);
});

test('in planes, a step links to the cell that it goes to, and velocities come last', () => {
  const { actions, tensors } = decisionIn('.Ac./...b', ['NIL', 'NIL', 'NIL'], planes);
  const [, , picture, links] = tensors;
  const cellsOf = (plane) => picture.subarray(81 * plane, 81 * (plane + 1));
  const linkOf = (action) => links[actions.indexOf(action)];
  expect(cellsOf(4 + COIN).indexOf(1)).toBe(linkOf('RIGHT'));
  expect(cellsOf(4 + BALL).indexOf(1)).toBe(linkOf('DOWN'));
  expect(cellsOf(4 + BALL + 1).indexOf(-1)).toBe(linkOf('DOWN'));
});
