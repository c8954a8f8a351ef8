import { randomBytes } from 'node:crypto';
import { basename, extname } from 'node:path';
import { shellWord } from '@agon/arena';
import { runtimeFor } from '@agon/bots/runtime';
import { type Checkpoint, type Course, Trainer } from '@agon/bots/training';
import { countOf, InputError } from '@agon/engine';
import { announceDevice, checkDevice, type WantedDevice } from '../models/devices.ts';
import { note, printable, printJson, printSections } from '../output/printable.ts';
import { bold, definitions, dim } from '../output/table.ts';
import { clockOf, type Display, openDisplay } from '../training/display.ts';
import { isImitation, openImitation } from '../training/imitation.ts';
import { RunFiles } from '../training/run-files.ts';
import { openSelfPlay } from '../training/self-play.ts';
import { commandOf, settingsOf, type TrainSettings } from '../training/settings.ts';

interface TrainFlags extends TrainSettings {
  readonly out?: string;
  readonly minutes?: number;
  readonly generations?: number;
  readonly resume?: boolean;
  readonly jobs: number;
  readonly device?: WantedDevice;
  readonly json?: boolean;
}

const DEFAULT_MINUTES = 10;
/** Generations may be far shorter than this. One that passes the gate is always saved. */
const SAVE_MS = 5000;

/** Says when a run must come to its last generation. */
class Schedule {
  private readonly limitMs: number;
  private readonly generations: number;
  private longestMs = 0;
  private latestMs = performance.now();

  constructor(
    { minutes, generations }: TrainFlags,
    private readonly course: Course,
  ) {
    this.generations = generations ?? Number.POSITIVE_INFINITY;
    this.limitMs = 60_000 * (minutes ?? (generations ? Number.POSITIVE_INFINITY : DEFAULT_MINUTES));
  }

  /** From 0 to 1, after a generation. There must be time for another, and then for the last. */
  progressAt(generation: number): number {
    if (this.course.isDone?.()) return 1;
    const nowMs = performance.now();
    this.longestMs = Math.max(this.longestMs, nowMs - this.latestMs);
    this.latestMs = nowMs;
    const roomMs = Math.max(1, this.limitMs - 2 * this.longestMs);
    return Math.max(generation / this.generations, nowMs / roomMs);
  }
}

export async function train(gameSpec: string, flags: TrainFlags): Promise<void> {
  const files = new RunFiles(flags.out ?? `${basename(gameSpec, extname(gameSpec))}.onnx`);
  const earlier = flags.resume ? files.resume() : undefined;
  const given = settingsOf(flags, earlier?.settings);
  const seed = given.seed ?? randomBytes(8).toString('hex');
  const settings = { ...given, seed };
  const done = earlier?.checkpoint.curve.length ?? 0;
  if (flags.generations !== undefined && flags.generations <= done)
    throw new InputError(
      `${files.checkpoint} has ${countOf(done, 'generation')} already. Ask for more.`,
    );

  const { jobs, device = 'auto' } = flags;
  await checkDevice(device);
  const runtime = runtimeFor(device, announceDevice);
  const open = isImitation(settings) ? openImitation : openSelfPlay;
  const school = await open(gameSpec, settings, { jobs, device, runtime, out: files.model });
  try {
    const { course, game, summary } = school;
    const network = JSON.stringify([course.design, course.card]);
    if (earlier && earlier.network !== network)
      throw new InputError(
        `${files.checkpoint} is of another network. A run keeps its game, rules, --encoding and --width, and whether it has a teacher.`,
      );
    const trainer = await Trainer.open(course, runtime, seed, earlier?.checkpoint);
    const { checkpoint } = trainer;
    const recorded = { ...settings, ...school.recorded };
    // The generation that passed had learnt from the examples of those before it.
    const command = () =>
      commandOf(gameSpec, recorded, Math.max(1, checkpoint.best.generation - 1)) +
      (earlier ? ' # was resumed' : '');
    note(
      `Training ${game.id} ${summary}, with seed ${seed}. After Ctrl-C, --resume goes on from its last checkpoint.`,
    );
    await runGenerations(trainer, new Schedule(flags, course), openDisplay(course.markName), () =>
      files.save(
        { settings: recorded, network, checkpoint },
        trainer.model({ command: command() }),
      ),
    );
    if (course.isDone?.()) note('It has stopped improving.');
    if (flags.json)
      printJson({
        game: game.id,
        seed,
        command: command(),
        ...school.facts,
        ...factsOf(files, checkpoint),
      });
    else describeRun(gameSpec, settings, files, checkpoint, command());
  } finally {
    await school.close();
  }
}

async function runGenerations(
  trainer: Trainer,
  schedule: Schedule,
  display: Display,
  save: () => void,
) {
  try {
    let savedAt = performance.now();
    for (let progress = 0; progress < 1; ) {
      const point = await trainer.advance();
      if (point.verdict?.isBetter || performance.now() - savedAt > SAVE_MS) {
        save();
        savedAt = performance.now();
      }
      progress = schedule.progressAt(point.generation);
      display.show(point, progress);
    }
    display.show(await trainer.advance(true), 1);
    save();
  } finally {
    display.close();
    await trainer.close();
  }
}

function factsOf({ model, checkpoint, table, plot }: RunFiles, { best, curve }: Checkpoint) {
  const { generation, seconds, games, examples } = curve[curve.length - 1];
  return {
    files: { model, checkpoint, table, plot },
    generations: generation,
    keptGeneration: best.generation,
    weights: best.weights.length,
    seconds,
    games,
    examples,
    curve,
  };
}

function describeRun(
  game: string,
  { set = [], seats }: TrainSettings,
  files: RunFiles,
  checkpoint: Checkpoint,
  command: string,
) {
  const { generations, keptGeneration, weights, seconds, games, examples } = factsOf(
    files,
    checkpoint,
  );
  const trial = [
    'agon',
    'compare',
    game,
    files.model,
    'random',
    ...set.flatMap((it) => ['--set', it]),
    ...(seats === undefined ? [] : ['--seats', String(seats)]),
  ];
  printSections(
    `${countOf(generations, 'generation')} in ${clockOf(seconds)}: ${countOf(games, 'game')} and ${countOf(examples, 'example')}.`,
    keptGeneration === 0
      ? 'No network beat the untrained one. Train for longer, with --resume.'
      : '',
    definitions([
      [
        files.model,
        `the network of generation ${keptGeneration}, with ${countOf(weights, 'weight')}`,
      ],
      [files.plot, `its learning curves, which are also in ${files.table}`],
      [files.checkpoint, 'for --resume'],
    ]),
    `Try it: ${bold(printable(trial.map(shellWord).join(' ')))}`,
    dim(printable(command)),
  );
}
