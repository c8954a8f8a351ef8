// What a network learns from: encoded positions, with what it should make of them.
import type { Random } from '@agon/engine';
import { type Field, inputsOf } from '../neural/fields.ts';
import type { PositionAt, Positions } from '../neural/positions.ts';
import type { Design } from './architecture.ts';

/** A policy learns either the chances of a teacher's choice, or what the move that was played is worth. */
export type Objective = 'choice' | 'worth';

export function labelsOf({ hasBeliefs }: Pick<Design, 'hasBeliefs'>): Field[] {
  return [
    // Shares that add up to 1, or all 0 if the position has no lesson for the policy.
    { name: 'chosen', per: 'move', shape: [] },
    { name: 'worth', per: 'position', shape: [] },
    // What the value should be.
    { name: 'result', per: 'position', shape: [] },
    ...(hasBeliefs ? [{ name: 'secrets', per: 'item', shape: [] } as const] : []),
  ];
}

export const exampleFieldsOf = (design: Omit<Design, 'width'>): Field[] => [
  ...inputsOf(design.layout),
  ...labelsOf(design),
];

/** The latest examples. */
export class ExampleWindow {
  private readonly parts: { positions: Positions; generation: number }[] = [];
  private all: PositionAt[] = [];

  constructor(private readonly maxBytes: number) {}

  get count(): number {
    return this.all.length;
  }

  /** Also forgets the generations before `oldest`, and whatever else there is no room for. */
  add(fresh: readonly Positions[], generation: number, oldest: number): void {
    const { parts } = this;
    parts.push(...fresh.map((positions) => ({ positions, generation })));
    let bytes = parts.reduce((sum, { positions }) => sum + positions.bytes, 0);
    while (parts.length > 1 && (bytes > this.maxBytes || parts[0].generation < oldest))
      bytes -= parts.splice(0, 1)[0].positions.bytes;
    this.all = parts.flatMap(({ positions }) => everyPositionOf(positions));
  }

  draw(count: number, random: Random): PositionAt[] {
    return Array.from({ length: count }, () => random.pick(this.all));
  }
}

export const everyPositionOf = (from: Positions): PositionAt[] =>
  Array.from({ length: from.count }, (_, index) => ({ from, index }));
