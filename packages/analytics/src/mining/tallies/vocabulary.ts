import type { Analysis } from '@agon/engine';
import { numberIn } from '../../tuple-index.ts';
import { type FeatureName, GENERAL } from '../reading/match-record.ts';

/** Further ones are ignored, so that a game that makes up names cannot exhaust memory. */
export const MOST_FEATURES = 2000;

const GENERAL_NAMES: readonly string[] = Object.values(GENERAL);

/** Numbers names from 0, as they come. */
export class Names {
  readonly list: string[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(name: string): number {
    const number = numberIn(this.numbers, name, this.list.length);
    this.list[number] = name;
    return number;
  }

  /** -1 for one that has not come. */
  find(name: string): number {
    return this.numbers.get(name) ?? -1;
  }
}

/** Numbers the features of all matches. */
export class Vocabulary {
  readonly features: FeatureName[] = [];
  readonly quirks = new Names();
  private readonly numbers = {
    atom: new Map<string, number>(),
    share: new Map<string, number>(),
    mean: new Map<string, number>(),
  };

  constructor(readonly analysis: Pick<Analysis, 'glossary' | 'isMishap'> = {}) {}

  /** -1 if there is no room for it. */
  numberOf(feature: FeatureName): number {
    const known = this.numbers[feature.kind].get(feature.name);
    if (known !== undefined) return known;
    if (this.features.length === MOST_FEATURES) return -1;
    this.numbers[feature.kind].set(feature.name, this.features.length);
    return this.features.push(feature) - 1;
  }

  /** Whether it tells of what a bot chooses to do. */
  isBehaviour(feature: number): boolean {
    const { kind, name } = this.features[feature];
    return kind !== 'mean' || !GENERAL_NAMES.includes(name);
  }

  isMishap(feature: number): boolean {
    const { kind, name } = this.features[feature];
    return kind !== 'mean' && this.analysis.isMishap?.(name) === true;
  }

  get behaviours(): number[] {
    return [...this.features.keys()].filter((feature) => this.isBehaviour(feature));
  }
}
