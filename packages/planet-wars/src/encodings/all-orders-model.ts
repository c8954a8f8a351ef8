import type { Seat } from '@agon/engine';
import { PlanetWarsModel } from '../model.ts';
import { makeMove, PASS, Share, shipsOf } from '../moves.ts';
import type { State } from '../state.ts';

const SHARES = [Share.Half, Share.All, Share.Enough];

/** Lists every order to a neighbour, where the usual model lists the promising few. */
export class AllOrdersModel extends PlanetWarsModel {
  override readonly maxMoves = 1 + this.galaxy.size * this.advisor.neighbours.count * SHARES.length;
  override readonly ranksMoves = false;

  override listMoves(state: State, seat: Seat, into: Int32Array): number {
    const { neighbours } = this.advisor;
    const player = seat + 1;
    let count = 0;
    into[count++] = PASS;
    for (let source = 0; source < this.galaxy.size; source++) {
      if (state.owner(source) !== player) continue;
      const garrison = state.ships(source);
      const row = neighbours.rowOf(source);
      for (let at = row; at < row + neighbours.count; at++) {
        for (const share of SHARES) {
          const move = makeMove(share, source, neighbours.planets[at]);
          const ships = shipsOf(state, player, move);
          const isRepeat =
            share === Share.Enough && (ships === garrison || ships === garrison >> 1);
          if (ships > 0 && !isRepeat) into[count++] = move;
        }
      }
    }
    return count;
  }
}
