import type { Move } from '@agon/engine';
import type { Choice } from './choice.ts';

/**
 * A sequence of moves from the root. No state is kept: each iteration plays the moves again on a
 * fresh sample. A turn in which several seats act passes through one node for each of them.
 */
export class TreeNode {
  visits = 0;
  /** By seat. A node that has none is a leaf, or in the middle of a turn. */
  choices: (Choice | undefined)[] | undefined;
  /** Of the state, once the node has choices and if the model is exact. */
  hash: number | undefined;
  children: Map<Move, TreeNode> | undefined;

  child(move: Move): TreeNode {
    this.children ??= new Map();
    let child = this.children.get(move);
    if (!child) {
      child = new TreeNode();
      this.children.set(move, child);
    }
    return child;
  }

  /** The node of a position at which the seat next decides, however the others got there. */
  findNextDecision(seat: number, hash: number): TreeNode | undefined {
    if (this.choices?.[seat]) return this.hash === hash ? this : undefined;
    for (const child of this.children?.values() ?? []) {
      const found = child.findNextDecision(seat, hash);
      if (found) return found;
    }
    return undefined;
  }
}
