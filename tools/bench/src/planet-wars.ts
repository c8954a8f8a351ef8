import { join } from 'node:path';
import { readFiles } from '@agon/arena';
import { mixHash, Random } from '@agon/engine';
import {
  finishTurn,
  generateMap,
  loadPosition,
  makeMove,
  PASS,
  type PlanetMap,
  PlanetWarsModel,
  parseMap,
  Share,
  type State,
} from '@agon/planet-wars';
import { bytesPerUnit, type Figures, rateOf, type Settings } from './measure.ts';

const TURNS = 200;

/** Games of 200 turns on one map, through the search model. */
class Workload {
  private readonly model: PlanetWarsModel;
  private readonly start: State;
  private readonly state: State;
  private readonly spare: State;
  private readonly moves = new Int32Array(2);
  private readonly random = new Random('workload');

  constructor(map: PlanetMap, collisions = false) {
    this.model = new PlanetWarsModel(
      { sites: map.planets, turnLimit: TURNS, collisions, fog: false },
      0,
    );
    this.start = this.model.createState();
    this.state = this.model.createState();
    this.spare = this.model.createState();
    loadPosition(this.start, map);
  }

  /** Each turn, each player sends half the ships of a random own planet to a random other planet. */
  play(games: number, turns = TURNS): number {
    const { model, state, moves, random } = this;
    for (let game = 0; game < games; game++) {
      model.copy(this.start, state);
      for (let turn = 0; turn < turns; turn++) {
        moves[0] = randomHalf(state, 1, random);
        moves[1] = randomHalf(state, 2, random);
        model.step(state, moves);
      }
    }
    return games * turns;
  }

  /** As a search does it: the model's own rollout policy, and an evaluation at the end. */
  rollOut(games: number): number {
    const { model, state, moves, random } = this;
    const values = new Float64Array(2);
    for (let game = 0; game < games; game++) {
      model.copy(this.start, state);
      for (let turn = 0; turn < TURNS / 2; turn++) {
        moves[0] = model.rolloutMove(state, 0, random);
        moves[1] = model.rolloutMove(state, 1, random);
        model.step(state, moves);
      }
      model.evaluate(state, values);
    }
    return (games * TURNS) / 2;
  }

  /** Every owned planet sends a ship every turn. Returns the planets and fleets, summed over turns. */
  playCrowded(): number {
    const { model, state, random } = this;
    const { size } = model.galaxy;
    let items = 0;
    model.copy(this.start, state);
    for (let turn = 0; turn < TURNS; turn++) {
      for (let source = 0; source < size; source++) {
        if (state.owner(source) !== 0 && state.ships(source) > 0)
          state.launch(source, random.below(size), 1);
      }
      finishTurn(state);
      items += size + state.fleetCount(1) + state.fleetCount(2);
    }
    return items;
  }

  copy(times: number): number {
    for (let copy = 0; copy < times; copy++) this.model.copy(this.state, this.spare);
    return times;
  }

  /** Shows that two runs did the same work, and how many fleets it had at mid-game. */
  fingerprint(): { checksum: string; meanFleets: number } {
    let hash = 0;
    let fleets = 0;
    for (let game = 0; game < 100; game++) {
      this.play(1, TURNS / 2);
      hash = mixHash(hash, this.state.hash());
      fleets += this.state.fleetCount(1) + this.state.fleetCount(2);
    }
    return { checksum: (hash >>> 0).toString(16), meanFleets: fleets / 100 };
  }
}

function randomHalf(state: State, player: number, random: Random): number {
  const planets = state.planetCount(player);
  if (planets === 0) return PASS;
  const source = state.planetOf(player, random.below(planets));
  const other = random.below(state.galaxy.size - 1);
  return makeMove(Share.Half, source, other + Number(other >= source));
}

export function benchPlanetWars(settings: Settings): Figures {
  const [file] =
    settings.data === undefined ? [] : readFiles(join(settings.data, 'maps', 'map7.txt'));
  const workload = new Workload(
    file ? parseMap(file.text, file.path) : generateMap(new Random('bench'), 23),
  );
  const fingerprint = workload.fingerprint();
  const copiesPerSec = rateOf(() => workload.copy(100_000), settings);
  return {
    map: file?.name ?? 'generated',
    turnsPerSec: rateOf(() => workload.play(200), settings),
    copiesPerSec,
    bytesPerTurn: bytesPerUnit(() => workload.play(Math.ceil(10_000 * settings.scale))),
    rolloutTurnsPerSec: rateOf(() => workload.rollOut(100), settings),
    bytesPerRolloutTurn: bytesPerUnit(() => workload.rollOut(Math.ceil(10_000 * settings.scale))),
    ...fingerprint,
  };
}

export function benchLargeMaps(settings: Settings): Figures {
  const figures: Figures = {};
  for (const size of [23, 100, 1000]) {
    const map = generateMap(new Random('bench'), size);
    const workload = new Workload(map);
    figures[`turnsPerSec${size}`] = rateOf(() => workload.play(50), settings);
    const settled = {
      ...map,
      planets: map.planets.map((planet, id) => ({ ...planet, owner: 1 + (id % 2) })),
    };
    for (const collisions of [false, true]) {
      const crowded = new Workload(settled, collisions);
      const nanoseconds = 1e9 / rateOf(() => crowded.playCrowded(), settings);
      figures[`${collisions ? 'colliding' : 'crowded'}NsPerItem${size}`] = Number(
        nanoseconds.toPrecision(2),
      );
    }
  }
  return figures;
}
