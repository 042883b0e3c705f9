import { sql } from 'kysely';
import type { Database } from '#core/db/database.ts';
import type { StoreRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { orderCan } from '#shared/orders/order-machine.ts';
import { readStore } from '../settings/store.ts';
import { loadOrders } from './load-orders.ts';
import { moveOrder } from './move-order.ts';

export async function completeOrders(db: Writer, orderIds: readonly string[]): Promise<Done> {
  for (const order of await loadOrders(db, orderIds)) {
    // It may have closed by itself, which is what was asked for.
    if (order.status !== 'completed') await moveOrder(db, order, 'complete');
  }
  return { message: 'Order completed.' };
}

const MINUTE_MS = 60_000;

export function timeOnBoard(store: Pick<StoreRow, 'boardReadyMinutes'>): number {
  return store.boardReadyMinutes * MINUTE_MS;
}

/** The restaurants that have any. Where a hub does the selling, it does the closing too. */
export function withForgottenOrders(database: Database): Promise<{ id: string }[]> {
  return database.acrossRestaurants
    .selectFrom('tenants')
    .innerJoin('store', 'store.tenantId', 'tenants.id')
    .select('tenants.id')
    .where('notSelling', 'is', null)
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom('orders')
          .select('orders.id')
          .whereRef('orders.tenantId', '=', 'tenants.id')
          .where('closedAt', 'is', null)
          .where('paymentStatus', '=', 'paid')
          .where(sql`${eb.ref('store.boardReadyMinutes')} * ${MINUTE_MS} + ready_at`, '<=', database.clock()),
      ),
    )
    .execute();
}

/** Closes the paid orders that nobody marked Collected, so that open orders never pile up. */
export function closeForgottenOrders(database: Database, tenantId: string): Promise<void> {
  return database.write(tenantId, async (db) => {
    if ((await db.tenant()).notSelling) return;
    const overdue = await db
      .selectFrom('orders')
      .select('id')
      .where('closedAt', 'is', null)
      .where('paymentStatus', '=', 'paid')
      .where('readyAt', '<=', db.now - timeOnBoard(await readStore(db)))
      .execute();
    for (const order of await loadOrders(
      db,
      overdue.map(({ id }) => id),
    )) {
      if (orderCan(order, 'timeOut')) await moveOrder(db, order, 'timeOut');
    }
  });
}
