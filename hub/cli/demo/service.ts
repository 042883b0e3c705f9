import type { Order, OrderGroup } from '#shared/api/order.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { progressOf } from '#shared/orders/order-machine.ts';
import { Cashier } from './cashier.ts';
import { tendOrder } from './cook.ts';
import { oneIn } from './guests.ts';
import type { HubClient } from './hub-client.ts';
import { seatParty, settleUp, takeSecondRound } from './waiter.ts';

// All in seconds of service.
const LEFT_TO_VISITOR = 240;
const PARTY_EVERY = 40;
const FINISHED_EATING_AT = 140;
/** The orders already in hand when the demo opens, by age. */
const OPENING_AGES = [112, 102, 92, 82, 56, 36, 16, 8, 2];

/** No new guest is served beyond this. */
const MOST_OPEN_ORDERS = 20;

/** A lunch service, one second at a time. It reads the open orders afresh, so a visitor may do anything to them. */
export class Service {
  readonly cashier: Cashier;
  private readonly hub: HubClient;
  private now = 0;
  /** When the staff start on each open order, and whether it is a visitor's. */
  private readonly known = new Map<string, { since: number; isVisitors: boolean }>();
  private sale: AsyncGenerator<number, void> | null = null;
  private cashierBusyUntil = 0;

  constructor(hub: HubClient, tillId: string) {
    this.hub = hub;
    this.cashier = new Cashier(hub, tillId, (orderId) => this.own(orderId));
  }

  /** Hurries through the last two minutes, so that no screen starts empty. */
  async open(): Promise<void> {
    for (const [place, age] of OPENING_AGES.entries()) {
      this.now = -age;
      if (place % 3 === 1) this.own(await seatParty(this.hub));
      else for await (const _ of this.cashier.serveGuest());
    }
    this.now = 0;
    while (await this.cook(await this.openGroups()));
    await this.ringUp(true);
  }

  async passSecond(): Promise<void> {
    this.now++;
    const groups = await this.openGroups();
    const hasRoom = this.known.size < MOST_OPEN_ORDERS;
    await this.ringUp(hasRoom);
    if (hasRoom && this.now % PARTY_EVERY === 0) this.own(await seatParty(this.hub));
    await this.cook(groups);
    await this.waitOn(groups);
  }

  private own(orderId: string | null): void {
    if (orderId) this.known.set(orderId, { since: this.now, isVisitors: false });
  }

  private ageOf({ id }: Order): number {
    return this.now - (this.known.get(id)?.since ?? this.now);
  }

  private async openGroups(): Promise<OrderGroup[]> {
    const groups = await this.hub.call(ordersApi.list, {});
    const open = new Set(groups.flatMap(({ orderIds }) => orderIds));
    for (const id of this.known.keys()) if (!open.has(id)) this.known.delete(id);
    for (const id of open)
      if (!this.known.has(id)) this.known.set(id, { since: this.now + LEFT_TO_VISITOR, isVisitors: true });
    return groups;
  }

  private async ringUp(hasRoom: boolean): Promise<void> {
    if (this.now < this.cashierBusyUntil) return;
    if (hasRoom) this.sale ??= this.cashier.serveGuest();
    const step = await this.sale?.next();
    if (!step || step.done) this.sale = null;
    else this.cashierBusyUntil = this.now + step.value;
  }

  /** One pair of hands: one move at a time. */
  private async cook(groups: readonly OrderGroup[]): Promise<boolean> {
    for (const order of groups.flatMap(({ orders }) => orders))
      if (await tendOrder(this.hub, order, this.ageOf(order))) return true;
    return false;
  }

  private async waitOn(groups: readonly OrderGroup[]): Promise<void> {
    const finished = groups.find(({ orders }) =>
      orders.every((order) => progressOf(order) === 'delivered' && this.ageOf(order) >= FINISHED_EATING_AT),
    );
    if (!finished) return;
    const { tableId, orderIds } = finished;
    const isFirstRound = orderIds.length === 1 && !orderIds.some((id) => this.known.get(id)?.isVisitors);
    if (tableId && isFirstRound && oneIn(2)) this.own(await takeSecondRound(this.hub, tableId));
    else await settleUp(this.hub, finished);
  }
}
