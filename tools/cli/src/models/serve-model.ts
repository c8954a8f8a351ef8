// Runs in the process of an .onnx bot: once to check the model, and then to play it.
import { readFileSync } from 'node:fs';
import type { ModelJob, ModelVerdict, Opening } from '@agon/arena';
import { serveBot } from '@agon/arena/bot-runtime';
import {
  createNetworkBot,
  encodingsOf,
  type Network,
  type NetworkOptions,
  networkOptions,
  type Runtime,
} from '@agon/bots/neural';
import { chooseDevice, cpuRuntime, type Device, runtimeOn } from '@agon/bots/runtime';
import {
  type BotContext,
  type Budget,
  DEFAULT_BUDGET,
  type Game,
  InputError,
  messageOf,
  parseOptions,
  Random,
} from '@agon/engine';
import { ModelSet } from './model-set.ts';
import { optionsWith } from './options.ts';

/** Enough for a search to use the model in each way that it does. */
const BRIEF_BUDGET: Budget = { steps: 200 };

export async function serveModel(game: Game): Promise<void> {
  const job: ModelJob = JSON.parse(readFileSync(process.argv[2], 'utf8'));
  if (job.verb === 'check') {
    const verdict = await check(game, job).catch((error) => refusal(error, job));
    return console.log(`\n${JSON.stringify(verdict)}`);
  }
  const models = await rehearse(game, job, runtimeOn(job.device as Device));
  await serveBot(game, {
    default: {
      options: optionsWith(optionsOf(game, job).search),
      create: (context, options) => createNetworkBot(context, models.pick(context), options),
    },
  });
}

async function check(game: Game, job: ModelJob): Promise<ModelVerdict> {
  await rehearse(game, job, cpuRuntime);
  const first = { ...job, openings: job.openings.slice(0, 1) };
  const choice = await chooseDevice((job.device ?? 'auto') as Device | 'auto', (runtime) =>
    rehearse(game, first, runtime, DEFAULT_BUDGET),
  );
  if (choice.device !== 'cpu') await rehearse(game, first, runtimeOn(choice.device));
  return choice;
}

function refusal(error: unknown, { label }: ModelJob): ModelVerdict {
  if (!(error instanceof InputError))
    return { error: `${label} fails on a position.`, detail: messageOf(error) };
  return {
    error: error.message,
    detail: typeof error.cause === 'string' ? error.cause : undefined,
  };
}

function optionsOf(game: Game, { options: given, label }: ModelJob): NetworkOptions {
  const options = parseOptions(networkOptions, given, label);
  encodingsOf(game, options.encoding);
  const { shape } = optionsWith(options.search);
  const idle = Object.keys(given).find((name) => !(name in shape));
  if (idle === undefined) return options;
  throw new InputError(
    `The option ${idle} of ${label} counts only with search=${!options.search}.`,
  );
}

/** Loads the models, seats one at each opening, and has each decide once. The first call is the slowest. */
async function rehearse(game: Game, job: ModelJob, runtime: Runtime, budget = BRIEF_BUDGET) {
  const options = optionsOf(game, job);
  const models = await ModelSet.open(job.model, job.label, runtime);
  const tried = new Set<Network>();
  for (const opening of job.openings) {
    const context = contextAt(game, opening);
    const network = models.pick(context);
    const length = tried.has(network) ? 1 : job.together;
    const bots = Array.from({ length }, () => createNetworkBot(context, network, options));
    if (!tried.has(network)) await Promise.all(bots.map((bot) => bot.act(opening.view, budget)));
    tried.add(network);
  }
  return models;
}

function contextAt(game: Game, { briefing, seat, seats }: Opening): BotContext {
  return { game, briefing, seat, seats, random: new Random('rehearsal'), note() {} };
}
