import { setTimeout } from 'node:timers/promises';
import { countOf } from '@agon/engine';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type * as z from 'zod';
import { getGame } from '../../store/people-games.ts';
import type { Arena } from '../arena.ts';
import { Refusal } from '../refusal.ts';
import { checkAllowed, checkBots, checkPersonName, layTable } from './laying.ts';
import { Opponents } from './opponents.ts';
import { newSecret, Table, type TableTools } from './table.ts';
import { TableHall } from './table-hall.ts';
import type { Admission, newTableShape } from './wire.ts';

const SWEEP_MS = 250;
/** A table that has ended keeps its last position for this long, and for as long as anyone looks at it. */
const LINGER_MS = 300_000;
/** For the bots' processes to be stopped in good order. */
const CLOSING_MS = 2000;

/** All the games that people play. */
export class Tables {
  readonly tools: TableTools;
  private readonly open = new Map<string, { readonly table: Table; readonly address: string }>();
  private readonly created: RateLimiterMemory;
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();
  private isClosed = false;

  constructor(private readonly arena: Arena) {
    const points = arena.event.limits.tablesPerHour;
    this.tools = { arena, hall: new TableHall(arena), opponents: new Opponents(arena) };
    this.created = new RateLimiterMemory({ points, duration: 3600 });
  }

  async create(asked: z.infer<typeof newTableShape>, address: string): Promise<Admission> {
    const { arena, tools } = this;
    const contest = arena.contest(asked.contest);
    checkAllowed(contest);
    const record = layTable(contest, asked);
    checkPersonName(contest, record.places, asked.name);
    checkBots(contest, record.places, tools.opponents);
    await this.created.consume(address).catch(({ msBeforeNext }) => {
      const limit = countOf(arena.event.limits.tablesPerHour, 'table');
      const wait = countOf(Math.ceil(msBeforeNext / 60_000), 'minute');
      throw new Refusal(429, `An address may open ${limit} an hour. Try again in ${wait}.`);
    });
    this.makeRoom(address);
    const table = new Table(newSecret(), contest, record, tools);
    this.open.set(table.id, { table, address });
    return table.sit(asked.name);
  }

  async find(id: string): Promise<Table> {
    const { table } = this.open.get(id) ?? {};
    if (table) return table;
    const row = await getGame(this.arena.db, id);
    const contest = this.arena.contests.find((it) => it.id === row?.contest_id);
    if (row && contest) return new Table(id, contest, JSON.parse(row.record), this.tools);
    throw new Refusal(
      404,
      'There is no such table. A game that was not played to its end is not kept, and a restart of the server ends it.',
    );
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.sweeper);
    const tables = Array.from(this.open.values(), ({ table }) => table);
    for (const table of tables) table.abandon('The server was stopped.');
    const played = Promise.all(tables.map((table) => table.played));
    await Promise.race([played, setTimeout(CLOSING_MS, undefined, { ref: false })]);
    await this.tools.hall.close();
  }

  /** People close a page without resigning, so a table that they have all left gives way to a new one. */
  private makeRoom(address: string): void {
    if (this.isClosed) throw new Refusal(503, 'The server is stopping.');
    const { tables, tablesPerAddress } = this.arena.event.limits;
    const inUse = () => [...this.open.values()].filter(({ table }) => !table.hasEnded);
    const own = inUse().filter((it) => it.address === address);
    const limit = (most: number, held: typeof own, whose: string) => {
      if (held.length < most) return;
      const [deserted] = held
        .map(({ table }) => table)
        .filter((table) => table.isDeserted)
        .sort((a, b) => a.movedAt - b.movedAt);
      if (deserted) return deserted.abandon('Everyone had left, and the table was needed.');
      throw new Refusal(429, `${whose} ${countOf(most, 'table')} at once. Wait for a game to end.`);
    };
    limit(tablesPerAddress, own, 'An address may have');
    limit(tables, inUse(), 'The server takes');
  }

  private sweep(): void {
    for (const [id, { table }] of this.open) {
      const { contest, record, company } = table;
      const stillMs = Date.now() - table.movedAt;
      if (table.hasEnded) {
        if (stillMs > LINGER_MS && company.guests.size === 0) this.open.delete(id);
        continue;
      }
      if (stillMs > contest.plan.settings.people.idle) table.abandon('Nobody played for too long.');
      for (const { bot, name } of record.places) {
        const why = bot && this.tools.opponents.whyRecalled(contest, contest.roster.get(bot));
        if (why) table.abandon(`${name} ${why}.`);
      }
    }
  }
}
