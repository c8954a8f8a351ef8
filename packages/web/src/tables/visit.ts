import type { TableMessage, TableRequest, TableStatus, TableView } from '@agon/arena/tables';
import type { Seat } from '@agon/engine';
import { Socket } from '../arena/socket.ts';
import { Changing } from '../parts/store.ts';

const REFUSED = 1008;

type MessageOf<Type> = Extract<TableMessage, { type: Type }>;

/** One browser's stay at a table, over as many connections as it takes. */
export class Visit extends Changing {
  table: TableView | undefined;
  seat: Seat | null = null;
  briefing: MessageOf<'briefing'> | undefined;
  scene: MessageOf<'turn'> | undefined;
  /** When the scene came, by `performance.now`, and how long after the one before it. */
  arrival = { atMs: 0, gapMs: 0 };
  status: TableStatus | undefined;
  /** By this browser's clock. */
  deadline: number | null = null;
  /** By bot, what this person has said of it. */
  readonly stars = new Map<number, number>();
  /** Why the last request was refused. */
  refusal: string | undefined;
  /** Why the server will not have this browser at the table. */
  dismissal: string | undefined;
  isCutOff = false;
  /** An action is on its way, so that a double click does not send another. */
  private hasActed = false;
  private readonly socket: Socket<TableMessage>;

  constructor(
    id: string,
    readonly key: string | undefined,
  ) {
    super();
    this.socket = new Socket(`/tables/${encodeURIComponent(id)}/socket`, {
      onOpen: () => this.socket.send({ type: 'join', key }),
      onMessage: (message) => {
        this.hear(message);
        this.changed();
      },
      onClose: ({ code, reason }) => {
        const isOver = code === REFUSED || this.table?.status === 'abandoned';
        if (code === REFUSED) this.dismissal = this.refusal ?? reason;
        this.isCutOff = !isOver;
        this.changed();
        return !isOver;
      },
    });
  }

  get hasEnded(): boolean {
    return this.table?.status === 'over' || this.table?.status === 'abandoned';
  }

  get isAsked(): boolean {
    return this.status?.isAsked === true && !this.hasActed && !this.isCutOff && !this.hasEnded;
  }

  /** Returns false while there is no connection. */
  request(request: TableRequest): boolean {
    this.refusal = undefined;
    this.changed();
    return this.socket.send(request);
  }

  act(action: unknown): void {
    if (!this.isAsked || !this.scene) return;
    this.hasActed = !this.table?.isRealTime;
    this.request({ type: 'act', turn: this.scene.turn, action });
  }

  setStars(bot: number, stars: number): void {
    this.stars.set(bot, stars);
    this.changed();
  }

  close(): void {
    this.socket.close();
  }

  private hear(message: TableMessage): void {
    if (message.type === 'table') {
      if (this.isCutOff) this.refusal = undefined;
      this.table = message.table;
      this.seat = message.seat;
      this.isCutOff = false;
    } else if (message.type === 'briefing') this.briefing = message;
    else if (message.type === 'stars')
      for (const { bot, stars } of message.given) this.stars.set(bot, stars);
    else if (message.type === 'error') {
      this.refusal = message.message;
      this.hasActed = false;
    } else {
      const { msLeft } = message.status;
      this.status = message.status;
      this.deadline = msLeft === null ? null : Date.now() + msLeft;
      if (message.type === 'turn') this.begin(message);
    }
  }

  private begin(scene: MessageOf<'turn'>): void {
    const atMs = performance.now();
    this.arrival = { atMs, gapMs: atMs - this.arrival.atMs };
    this.scene = scene;
    this.hasActed = false;
  }
}
