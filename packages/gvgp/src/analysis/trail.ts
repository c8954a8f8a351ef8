import type { PlayLog, Seat } from '@agon/engine';
import { kindOf } from '../machine/memory.ts';
import { avatarOf, columnOf, goesAcross, goesDown, rowOf } from './avatars.ts';
import type { Survey } from './survey.ts';

const RECENT_STEPS = 8;
const OFF_BOARD = -1;

/** The cells that one seat's avatar goes through. */
export class Trail {
  column = 0;
  row = 0;
  /** By cell, the number of the step that last led onto it, from 1. There are at most 2,002. */
  private readonly steps: Uint16Array;
  private step = 0;
  private cell = OFF_BOARD;
  private explored = 0;

  constructor(
    private readonly seat: Seat,
    private readonly survey: Survey,
    private readonly log: PlayLog,
  ) {
    this.steps = new Uint16Array(survey.walls.length);
    this.enter(this.locate());
  }

  /** Follows the avatar to where the turn has left it. */
  afterTurn(): void {
    const { seat, log } = this;
    const hadChance = this.isNextToNewCell();
    const cell = this.locate();
    const hasStepped = cell !== this.cell && cell !== OFF_BOARD;
    const isNew = hasStepped && this.steps[cell] === 0;
    if (hadChance || isNew) log.atom(seat, 'step onto a new cell', isNew);
    log.visit(seat, 'Visits', this.column, this.row);
    if (hasStepped) {
      const age = isNew ? 0 : this.step - this.steps[cell];
      const isRecent = !isNew && age <= RECENT_STEPS;
      log.share(seat, 'steps back onto a recent cell', Number(isRecent), 1);
      log.quirk(seat, 'return', Math.min(age, 15));
    }
    if (cell !== this.cell) this.enter(cell);
  }

  finish(): void {
    const { openCells } = this.survey;
    if (openCells > 0) this.log.share(this.seat, 'the level explored', this.explored, openCells);
  }

  private locate(): number {
    this.column = columnOf(avatarOf(this.seat));
    this.row = rowOf(avatarOf(this.seat));
    return this.cellAt(this.column, this.row);
  }

  private enter(cell: number): void {
    this.cell = cell;
    if (cell === OFF_BOARD) return;
    if (this.isUnexplored(cell)) this.explored++;
    this.steps[cell] = ++this.step;
  }

  private cellAt(column: number, row: number): number {
    const { width, height } = this.survey.board;
    const isOnBoard = column >= 0 && column < width && row >= 0 && row < height;
    return isOnBoard ? row * width + column : OFF_BOARD;
  }

  private isUnexplored(cell: number): boolean {
    return cell !== OFF_BOARD && this.steps[cell] === 0 && this.survey.walls[cell] === 0;
  }

  private isNextToNewCell(): boolean {
    const kind = kindOf(avatarOf(this.seat));
    if (kind.isStationary) return false;
    return (goesAcross(kind) && this.leadsOn(1, 0)) || (goesDown(kind) && this.leadsOn(0, 1));
  }

  /** Either way along an axis. */
  private leadsOn(x: number, y: number): boolean {
    const { column, row } = this;
    return (
      this.isUnexplored(this.cellAt(column + x, row + y)) ||
      this.isUnexplored(this.cellAt(column - x, row - y))
    );
  }
}
