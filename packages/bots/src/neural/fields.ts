// The named tensors that a network takes and gives.
import type { Layout } from '@agon/engine';

export interface Field {
  readonly name: string;
  /** Whether a position has one of it, or one for each of its moves or items. */
  readonly per: 'position' | 'move' | 'item';
  readonly shape: readonly number[];
  /** Is 1 where there is a move or an item, and 0 in the padding. It is not stored. */
  readonly isMask?: boolean;
}

export function inputsOf({ position, move, item, planes, links }: Layout): Field[] {
  const fields: Field[] = [{ name: 'position', per: 'position', shape: [position] }];
  if (planes) fields.push({ name: 'planes', per: 'position', shape: planes });
  if (item) {
    fields.push({ name: 'items', per: 'item', shape: [item] });
    fields.push({ name: 'item_mask', per: 'item', shape: [], isMask: true });
  }
  fields.push({ name: 'moves', per: 'move', shape: [move] });
  fields.push({ name: 'move_mask', per: 'move', shape: [], isMask: true });
  if (links) fields.push({ name: 'links', per: 'move', shape: [links] });
  return fields;
}

export const POLICY: Field = { name: 'policy', per: 'move', shape: [] };
export const VALUE: Field = { name: 'value', per: 'position', shape: [] };
export const BELIEFS: Field = { name: 'beliefs', per: 'item', shape: [] };

export const outputsOf = ({ item }: Layout) => (item ? [POLICY, VALUE, BELIEFS] : [POLICY, VALUE]);

export const sizeOf = (shape: readonly number[]) => shape.reduce((size, it) => size * it, 1);

/** The shape of a whole batch. */
export function dimsOf<Size>(
  { per, shape }: Field,
  batch: Size,
  moves: Size,
  items: Size,
): (Size | number)[] {
  return per === 'position' ? [batch, ...shape] : [batch, per === 'move' ? moves : items, ...shape];
}

export const namedDimsOf = (field: Field) => dimsOf(field, 'batch', 'moves', 'items');
