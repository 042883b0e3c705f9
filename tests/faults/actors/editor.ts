import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refused, request, Unreachable } from '#kit/api/request.ts';
import { customersApi } from '#shared/api/customers.ts';
import type { Endpoint, ReplyOf, Sent } from '#shared/api/endpoint.ts';
import { menuItemsApi } from '#shared/api/menu.ts';
import { reportsApi } from '#shared/api/reports.ts';
import { reservationsApi } from '#shared/api/reservations.ts';
import type { Owner } from '#tests/support/owner.ts';
import { Dice } from '../dice.ts';
import type { End, Ledger } from '../ledger.ts';
import type { Cloud } from './cloud.ts';
import { type Device, insist, on } from './device.ts';

const BETWEEN_EDITS_MS = 120;
// A whole run's sales fall on one day, which a report adds up afresh on a hub that is never idle.
const REPORT_TIMEOUT_MS = 60_000;
const REST_AFTER_REPORT = 10;
const SITTING_MS = 2 * 3_600_000;
/** A phone that is taken, a table that is booked, or a record that the other end has deleted. */
const FAIR_REFUSALS = [404, 409];

type Errand = 'card' | 'table';

/** What the managers edit. No till sells these dishes, so the tickets and bills do not depend on their titles. */
export interface Desk {
  specials: string[];
  tableId: string;
  openedAt: number;
  /** The number of the latest guest to ring up, for a customer's card and for a table. */
  callers: Record<Errand, number>;
}

export async function setUpDesk(owner: Owner): Promise<Desk> {
  const specials: string[] = [];
  for (const title of ['Special 1', 'Special 2', 'Special 3'])
    specials.push((await owner.addItem({ title, price: 5 })).id);
  return {
    specials,
    tableId: await owner.addTable('Window'),
    openedAt: Date.now(),
    callers: { card: 0, table: 0 },
  };
}

interface Post {
  end: End;
  device: Device;
  desk: Desk;
  ledger: Ledger;
  seed: number;
  /** Of the database behind this end. */
  crashes?: Cloud['crashes'];
}

/** A manager who edits shared records at one end, and writes in the ledger what that end said it had saved. */
export class Editor {
  private readonly post: Post;
  private readonly dice: Dice;
  private readonly served: Desk['callers'] = { card: 0, table: 0 };
  private edits = 0;
  private nextReportAt = 0;

  constructor(post: Post) {
    this.post = post;
    this.dice = new Dice(post.seed, `edits in the ${post.end}`);
  }

  async work(goesOn: () => boolean): Promise<void> {
    const { device, ledger, end } = this.post;
    const jobs = [
      () => this.retitle(),
      () => this.addCustomer(),
      () => this.book(),
      () => this.changeCustomer(),
      () => this.changeBooking(),
      () => this.readReport(),
    ];
    while (goesOn()) {
      try {
        await on(device, async () => jobs[this.edits++ % jobs.length]?.());
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (!FAIR_REFUSALS.includes(error.status))
          ledger.surprises.push(`The manager in the ${end}: ${error.status} ${error.message}`);
      }
      await sleep(this.dice.between(0, 2 * BETWEEN_EDITS_MS));
    }
  }

  /** Tallies that are made now must not outlive the sales that arrive later. */
  private async readReport(): Promise<void> {
    const startedAt = performance.now();
    if (startedAt < this.nextReportAt) return;
    await this.send(reportsApi.read, { type: 'last_7days' }, REPORT_TIMEOUT_MS);
    this.nextReportAt = performance.now() + REST_AFTER_REPORT * (performance.now() - startedAt);
  }

  private async retitle(): Promise<void> {
    const { desk, ledger, end } = this.post;
    const [id, title] = [this.dice.pick(desk.specials), this.words('Special')];
    await this.send(menuItemsApi.update, { id, title, price: 5 });
    ledger.edits.titles.set(id, { ...ledger.edits.titles.get(id), [end]: title });
  }

  private async addCustomer(): Promise<void> {
    const phone = phoneOf(this.nextCaller('card'));
    await this.send(customersApi.add, { phone, name: this.words('Customer') });
    this.post.ledger.edits.phones.add(phone);
  }

  private async changeCustomer(): Promise<void> {
    const phone = phoneOf(this.served.card - this.dice.between(0, 2));
    if (this.dice.percent(20)) {
      this.post.ledger.edits.deleted.add(phone);
      await this.send(customersApi.remove, { phone });
    } else await this.send(customersApi.update, { phone, name: this.words('Renamed') });
  }

  private async book(): Promise<void> {
    const { desk, ledger } = this.post;
    const caller = this.nextCaller('table');
    const phoneNumber = phoneOf(caller);
    const { id } = await this.send(reservationsApi.add, {
      customer: { fullname: this.words('Party'), phoneNumber },
      date: new Date(desk.openedAt + (caller + 12) * SITTING_MS).toISOString(),
      peopleCount: 2,
      status: 'booked',
      tableId: desk.tableId,
    });
    ledger.edits.phones.add(phoneNumber);
    ledger.edits.bookings.push(id);
  }

  private async changeBooking(): Promise<void> {
    const { bookings, deleted } = this.post.ledger.edits;
    const id = bookings.at(-this.dice.between(1, 3));
    if (!id) return;
    const status = this.dice.pick(['cancelled', 'no_show'] as const);
    if (this.dice.percent(30)) {
      deleted.add(id);
      await this.send(reservationsApi.remove, { id });
    } else await this.send(reservationsApi.setStatus, { id, status });
  }

  private async send<E extends Endpoint>(
    endpoint: E,
    sent: Sent<E>,
    timeoutMs?: number,
  ): Promise<ReplyOf<E>> {
    const { crashes = { begun: 0, over: 0 }, ledger, end } = this.post;
    const idempotencyKey = randomUUID();
    const reply = await insist(() => {
      const over = crashes.over;
      return request(endpoint, sent, { idempotencyKey, timeoutMs }).catch((error: unknown) => {
        const metACrash = error instanceof Refused && error.status === 500 && crashes.begun > over;
        throw metACrash ? new Unreachable() : error;
      });
    });
    if (endpoint.method !== 'GET') ledger.count(`in the ${end}`);
    return reply;
  }

  /** Whoever the other end served last tries this one too. If the two are apart, both say yes. */
  private nextCaller(errand: Errand): number {
    const { callers } = this.post.desk;
    if (this.served[errand] === callers[errand]) callers[errand]++;
    return (this.served[errand] = callers[errand]);
  }

  /** No two are alike. */
  private words(what: string): string {
    return `${what} ${this.edits} of the ${this.post.end}`;
  }
}

function phoneOf(caller: number): string {
  return String(5_550_000_000 + caller);
}
