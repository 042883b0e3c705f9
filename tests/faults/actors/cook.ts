import { randomUUID } from 'node:crypto';
import { call } from '#kit/api/call.ts';
import { Refused } from '#kit/api/request.ts';
import type { Endpoint, Sent } from '#shared/api/endpoint.ts';
import { kitchenApi } from '#shared/api/kitchen.ts';
import type { Order } from '#shared/api/order.ts';
import { ordersApi } from '#shared/api/orders.ts';
import type { Ledger } from '../ledger.ts';
import { until } from '../until.ts';
import { type Device, insist, on } from './device.ts';
import type { Screen } from './screen.ts';

const PANS = 6;
/** The newest orders wait, so that the screens are never empty when they are compared. */
const LEFT_WAITING = 8;

async function tap<E extends Endpoint>(endpoint: E, sent: Sent<E>): Promise<void> {
  const idempotencyKey = randomUUID();
  await insist(() => call(endpoint, sent, { idempotencyKey }));
}

/** Works from the kitchen screen alone: an order that never shows there is never made. */
export class Cook {
  private readonly taken = new Set<string>();
  private readonly device: Device;
  private readonly screen: Screen<Order>;
  private readonly ledger: Ledger;
  private readonly isMine: (order: Order) => boolean;

  constructor(device: Device, screen: Screen<Order>, ledger: Ledger, isMine: (order: Order) => boolean) {
    this.device = device;
    this.screen = screen;
    this.ledger = ledger;
    this.isMine = isMine;
  }

  async work(goesOn: () => boolean): Promise<void> {
    while (goesOn()) {
      await until(() => !goesOn() || this.waiting().length > 0);
      const orders = this.waiting().slice(0, PANS);
      await Promise.all(orders.map((order) => on(this.device, () => this.take(order))));
    }
  }

  private waiting(): Order[] {
    return this.screen
      .shown()
      .slice(0, -LEFT_WAITING)
      .filter((order) => this.isMine(order) && !this.taken.has(`${order.id} ${order.status}`));
  }

  private async take(order: Order): Promise<void> {
    this.taken.add(`${order.id} ${order.status}`);
    try {
      if (order.status === 'open') return await this.make(order);
      for (const { id, cancelUnseen } of order.items)
        if (cancelUnseen) await tap(kitchenApi.seeCancellation, { id });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (!this.isFair(error, order))
        this.ledger.surprises.push(`${this.device.name}, for ${order.callName}: ${error.message}`);
    }
  }

  private isFair({ message }: Refused, { callName }: Order): boolean {
    // A till may cancel an order under the cook's hands, and a Ready one times out by itself.
    if (/^Token .*is already (cancelled|completed)\.$/.test(message)) return true;
    // A till whose reply was lost may have served the guest itself, and said so since.
    const sale = this.ledger.sales.find(({ name }) => name === callName);
    return sale?.offline?.served === true && message.endsWith('is already delivered.');
  }

  private async make({ id: orderId, tokenNo, items }: Order): Promise<void> {
    // Most go out with one tap, which leaves the hub's time for taking orders.
    if (tokenNo % 5 > 0) await tap(ordersApi.deliverAll, { orderIds: [orderId] });
    else {
      for (const { id } of items.filter(({ status }) => status === 'created')) {
        await tap(kitchenApi.moveItem, { id, status: 'preparing' });
        await tap(kitchenApi.moveItem, { id, status: 'completed' });
      }
      await tap(kitchenApi.collect, { orderId });
    }
    this.ledger.handedOver.add(orderId);
  }
}
