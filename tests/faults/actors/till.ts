import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { call } from '#kit/api/call.ts';
import { Refused } from '#kit/api/request.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { posApi } from '#shared/api/pos.ts';
import type { Ledger, Sale } from '../ledger.ts';
import { billOf, cents, dollars } from '../menu.ts';
import type { Wish } from '../plan.ts';
import { until } from '../until.ts';
import { type Device, insist, on } from './device.ts';
import type { Shop } from './manager.ts';
import { type Stored, TillOutbox } from './till-outbox.ts';
import { entryFor, orderFor, paymentFor, paymentTaken } from './till-requests.ts';

const OFFLINE_SALE_MS = 150;
const LONGEST_OUTBOX = 8;
/** A guest pays, or thinks again, once this many others are waiting to. */
const GUESTS_WAITING = 2;

const isConflict = (error: unknown): error is Refused => error instanceof Refused && error.status === 409;

/** A cashier at a till, who writes all that guests are told and charged in the ledger. */
export class Till {
  private readonly outbox: TillOutbox;
  private readonly unsettled: { sale: Sale; orderId: string }[] = [];
  private readonly device: Device;
  private readonly letter: string;
  private readonly shop: Shop;
  private readonly ledger: Ledger;
  private lastContactAt = Date.now();
  /** Of the menu that it has cached. */
  private edition = 0;

  constructor(device: Device, letter: string, shop: Shop, ledger: Ledger) {
    this.device = device;
    this.letter = letter;
    this.shop = shop;
    this.ledger = ledger;
    this.outbox = new TillOutbox(ledger, (sale, reply) => this.acknowledge(sale, reply));
  }

  /** Serves guests until there are no more, then hands in and settles all that it holds. */
  work(nextGuest: () => Wish | undefined, breathe: () => Promise<void>): Promise<void> {
    return on(this.device, async () => {
      for (let wish = nextGuest(); wish; wish = nextGuest()) {
        const sale: Sale = { ...wish, editions: { from: this.edition, to: this.edition }, sentLive: false };
        this.ledger.sales.push(sale);
        await this.noting(sale, () => this.ring(sale, randomUUID()));
        if (this.outbox.waiting.size >= LONGEST_OUTBOX) await this.handInAll();
        if (await this.outbox.deliver()) await this.settle(GUESTS_WAITING);
        await breathe();
      }
      await this.handInAll();
      await this.settle(0);
    });
  }

  private async ring(sale: Sale, orderId: string): Promise<void> {
    const { editions } = sale;
    if (this.outbox.waiting.size > 0) sale.guard = 'outbox';
    if (sale.paysNow) sale.taken = billOf(sale.lines, editions.from).total;
    try {
      await (sale.guard === 'outbox' ? this.sell(sale, orderId) : this.sendAndRetry(sale, orderId));
    } catch (error) {
      // Totals may be refused only because the menu has moved on.
      if (!isConflict(error) || editions.from === this.ledger.edition.sent) throw error;
      this.ledger.count('rung again at a new price');
      await until(() => this.ledger.edition.saved > editions.from);
      editions.from = editions.to = this.edition = this.ledger.edition.saved;
      await this.ring(sale, orderId);
    }
  }

  private async sell(sale: Sale, orderId: string): Promise<void> {
    const { shop, outbox, letter, lastContactAt } = this;
    sale.token = await outbox.sell(sale, entryFor(shop, sale, letter, { orderId, lastContactAt }));
    if (!outbox.waiting.has(orderId)) return;

    const served = sale.servedIfOffline;
    sale.offline = { served };
    await sleep(OFFLINE_SALE_MS);
    if (!served) return;
    // The guest pays on leaving, unless the hub may have priced the order.
    if (!sale.sentLive) sale.taken = billOf(sale.lines, sale.editions.from).total;
    await outbox.amend(orderId, { served, payment: paymentTaken(shop, sale) });
  }

  /** As another program would, with one guard alone, so that neither can hide a fault in the other. */
  private async sendAndRetry(sale: Sale, orderId: string): Promise<void> {
    const byKey = sale.guard === 'key';
    const order = { ...orderFor(this.shop, sale), ...(!byKey && { orderId }) };
    const bill = billOf(sale.lines, sale.editions.from);
    const paid = { ...order, ...paymentFor(this.shop, sale, bill), netTotal: dollars(bill.total - bill.tax) };
    // Given none, the client makes a new key for each attempt.
    const options = byKey ? { idempotencyKey: randomUUID() } : {};
    let attempts = 0;
    sale.sentLive = true;
    const placed = await insist((): Promise<Stored & { tokenLabel: string }> => {
      if (++attempts === 2) this.ledger.count(`under the ${sale.guard} alone`);
      return sale.paysNow
        ? call(posApi.createPaidOrder, paid, options)
        : call(posApi.createOrder, order, options);
    });
    sale.token = placed.tokenLabel;
    this.acknowledge(sale, placed);
  }

  private async handInAll(): Promise<void> {
    if (await until(() => this.outbox.deliver(), { everyMs: 200 })) return;
    throw new Error(
      [`${this.device.name} cannot empty its outbox.`, ...this.ledger.surprises.slice(-3)].join('\n'),
    );
  }

  private acknowledge(sale: Sale, { orderId, invoiceNo }: Stored): void {
    Object.assign(sale, { orderId, invoiceNo });
    // An unpaid order is priced by the hub, from whichever menu it had when the order got there.
    if (sale.sentLive && !sale.paysNow) sale.editions.to = this.ledger.edition.sent;
    if (sale.cancels || sale.taken === undefined) this.unsettled.push({ sale, orderId });
    this.lastContactAt = Date.now();
    // Half the tills learn of a new price only by being refused.
    if (this.letter < 'C') this.edition = this.ledger.edition.saved;
  }

  private async settle(leaving: number): Promise<void> {
    for (const { sale, orderId } of this.unsettled.splice(0, this.unsettled.length - leaving)) {
      await this.noting(sale, async () => {
        if (sale.cancels) await this.cancel(sale, [orderId]);
        if (!sale.cancelled && sale.taken === undefined) await this.takePayment(sale, [orderId]);
      });
    }
  }

  private async cancel(sale: Sale, orderIds: string[]): Promise<void> {
    const idempotencyKey = randomUUID();
    try {
      await insist(() => call(ordersApi.cancel, { orderIds }, { idempotencyKey }));
      sale.cancelled = true;
    } catch (error) {
      // Too late: the guest has the food.
      if (!isConflict(error) || !error.message.endsWith('is already completed.')) throw error;
    }
  }

  private async takePayment(sale: Sale, orderIds: string[]): Promise<void> {
    const due = await insist(() => call(ordersApi.paymentSummary, { orderIds }));
    const bill = { tax: cents(due.taxTotal), total: cents(due.total) };
    const sent = { orderIds, subTotal: due.subtotal, ...paymentFor(this.shop, sale, bill) };
    const idempotencyKey = randomUUID();
    sale.invoiceNo = (await insist(() => call(ordersApi.pay, sent, { idempotencyKey }))).invoiceNo;
    sale.taken = bill.total;
  }

  private async noting(sale: Sale, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.ledger.surprises.push(`${this.device.name}, for ${sale.name}: ${error.status} ${error.message}`);
    }
  }
}
