// Positions a second through an untrained network of the usual size, by design, device and batch.
import { encodingsOf, Network, Viewpoint } from '@agon/bots/neural';
import { DEVICES, requireDevice, runtimeOn } from '@agon/bots/runtime';
import { designFor, exportModel, firstWeights } from '@agon/bots/training';
import { loadScenarios, Random } from '@agon/engine';
import { type PlanetWars, planetWars } from '@agon/planet-wars';
import type { Figures, Settings } from './measure.ts';

const ENCODINGS = ['pairs', 'frames'];
const BATCHES = [1, 8, 32, 256, 2048];
/** A software adapter would take minutes over the largest. */
const LONGEST_CALL_SECONDS = 4;

export async function benchInference({ scale }: Settings): Promise<Figures> {
  const figures: Figures = {};
  for (const device of DEVICES) {
    const isThere = await requireDevice(device).then(
      () => true,
      () => false,
    );
    if (!isThere) figures[device] = 'missing';
    for (const name of isThere ? ENCODINGS : []) {
      const network = await Network.open(untrained(name), runtimeOn(device));
      const evaluate = openingEvaluator(network);
      let rate = Number.POSITIVE_INFINITY;
      for (const batch of BATCHES) {
        if (batch / rate > LONGEST_CALL_SECONDS * scale) break;
        rate = await perSecond(evaluate, batch, 1000 * scale);
        figures[`${name} ${device} ${batch}`] = rate;
      }
      await network.close();
    }
  }
  return figures;
}

const [scenario] = loadScenarios(planetWars);

function untrained(name: string): Uint8Array {
  const [encoding] = encodingsOf(planetWars, name);
  const { design, card } = designFor(planetWars, encoding, [scenario]);
  return exportModel(design, firstWeights(design, new Random('inference')), card);
}

/** The position is encoded once. Copying it into the batch and checking the outputs are included. */
function openingEvaluator(network: Network) {
  const referee = planetWars.start({ scenario, seats: 2, seed: 'inference' });
  const { encoder, evaluator } = network.join<PlanetWars>({
    game: planetWars,
    briefing: referee.briefing(0),
    seat: 0,
  });
  const viewpoint = new Viewpoint(encoder, 0, new Random('inference'));
  viewpoint.observe(referee.view(0));
  const { tensors, moveCount, itemCount } = viewpoint;
  return (size: number) => {
    const batch = evaluator.withMoves;
    for (let row = 0; row < size; row++) batch.add(tensors, moveCount, itemCount);
    return batch.done;
  };
}

/** In wall time, since a GPU's work is no CPU time. The first call compiles, and is left out. */
async function perSecond(evaluate: (size: number) => Promise<void>, size: number, ms: number) {
  await evaluate(size);
  const startMs = performance.now();
  let positions = 0;
  do {
    await evaluate(size);
    positions += size;
  } while (performance.now() - startMs < ms);
  return Math.round((1000 * positions) / (performance.now() - startMs));
}
