import { shellWord } from '@agon/arena';
import { InputError } from '@agon/engine';

/** The flags that decide what is learnt. A checkpoint keeps them. */
export interface TrainSettings {
  readonly set?: readonly string[];
  readonly method?: 'search' | 'q-learning' | 'monte-carlo';
  readonly encoding?: string;
  readonly width?: number;
  readonly against?: readonly string[];
  readonly seats?: number;
  readonly mostSeats?: number;
  readonly games?: number;
  readonly budget?: number;
  readonly rate?: number;
  readonly seed?: string;
  readonly imitate?: string;
  readonly from?: readonly string[];
  readonly contest?: string;
  readonly hidden?: boolean;
}

/** In the order of a command. */
const NAMES = [
  'set',
  'imitate',
  'from',
  'contest',
  'hidden',
  'method',
  'encoding',
  'width',
  'against',
  'seats',
  'mostSeats',
  'games',
  'budget',
  'rate',
  'seed',
] as const satisfies readonly (keyof TrainSettings)[];

/** They decide the network's shape, or what its outputs mean. */
const FIXED = ['method', 'imitate', 'encoding', 'width'] as const;

/** Flags that are given take the place of a checkpoint's. */
export function settingsOf(flags: TrainSettings, earlier?: TrainSettings): TrainSettings {
  const changed = FIXED.find((name) => earlier && (flags[name] ?? earlier[name]) !== earlier[name]);
  if (changed)
    throw new InputError(`A run cannot change its --${changed}. Leave that out, or --resume.`);
  return Object.fromEntries(
    NAMES.map((name) => [name, flags[name] ?? earlier?.[name] ?? undefined]),
  );
}

export const flagOf = (name: keyof TrainSettings) =>
  `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** The command that makes the same model again. */
export function commandOf(game: string, settings: TrainSettings, generations: number): string {
  const flags = NAMES.flatMap((name) =>
    [settings[name] ?? []]
      .flat()
      .flatMap((value) => (value === true ? [flagOf(name)] : [flagOf(name), String(value)])),
  );
  const words = ['agon', 'train', game, ...flags, '--generations', String(generations)];
  return words.map(shellWord).join(' ');
}
