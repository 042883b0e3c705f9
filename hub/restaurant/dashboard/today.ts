import type { Reader } from '#core/db/reader.ts';
import type { dashboardApi, TopSellingItem } from '#shared/api/dashboard.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import { addDays, businessDayOf, startOf, type BusinessDay } from '#shared/time/business-day.ts';
import { countNewCustomers } from '../customers/count-customers.ts';
import { firstOrderAt } from '../customers/first-order.ts';
import { reservationViews } from '../reservations/reservation-views.ts';
import { readStore } from '../settings/store.ts';
import { describeTopSellers, TOP_SELLERS } from './top-sellers.ts';

async function topSellers(db: Reader, today: BusinessDay, currency: string): Promise<TopSellingItem[]> {
  const sold = await db
    .selectFrom('orderItems')
    .select((eb) => ['menuItemId', eb.fn.sum<number>('quantity').as('sold')])
    .where('orderId', 'in', (eb) =>
      eb.selectFrom('orders').select('orders.id').where('businessDay', '=', today),
    )
    .where('status', '!=', 'cancelled')
    .groupBy('menuItemId')
    .orderBy('sold', 'desc')
    .orderBy('menuItemId')
    .limit(TOP_SELLERS)
    .execute();
  return describeTopSellers(db, sold, currency);
}

export async function readToday(db: Reader): Promise<ReplyOf<typeof dashboardApi.today>> {
  const store = await readStore(db);
  const today = businessDayOf(db.now, store);
  const [from, until] = [startOf(today, store), startOf(addDays(today, 1), store)];

  const orders = db.selectFrom('orders').where('businessDay', '=', today).where('status', '!=', 'cancelled');
  const placed = await orders
    .where('splitFrom', 'is', null)
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  const returning = await orders
    .select((eb) => eb.fn.count<number>('customerId').distinct().as('count'))
    .where(firstOrderAt, '<', from)
    .executeTakeFirstOrThrow();
  const reservations = await db
    .selectFrom('reservations')
    .selectAll()
    .where('startsAt', '>=', from)
    .where('startsAt', '<', until)
    .where('status', '!=', 'cancelled')
    .orderBy('startsAt')
    .execute();

  return {
    reservations: await reservationViews(db, reservations),
    topSellingItems: await topSellers(db, today, store.currency),
    ordersCount: placed.count,
    newCustomerCount: await countNewCustomers(db, { from: today, to: today }, store),
    repeatedCustomerCount: returning.count,
    currency: store.currency,
  };
}
