import type { Reader } from '#core/db/reader.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { billsApi } from '#shared/api/bills.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import { serviceOnRound, serviceRateOf } from '#shared/bills/service-charge.ts';
import { minor } from '#shared/money/money.ts';
import { addPortions } from '#shared/money/split.ts';
import { Refusal } from '#shared/refusal.ts';
import { audit } from '../audit/audit.ts';
import { nameOrders } from '../audit/name-sale.ts';
import { readHouseRules } from '../house-rules/house-rules.ts';
import { liveItems, loadOrders } from '../orders/load-orders.ts';
import { moveOrder } from '../orders/move-order.ts';
import type { RungOrder } from '../orders/write-order.ts';
import { billFor } from './bill-for.ts';
import { checkUnsplit } from './check-unsplit.ts';
import { billToPay } from './pay-bill.ts';

/** The house's service charge on a new order, in thousandths of a percent. */
export async function serviceOn(db: Reader, rung: RungOrder): Promise<number> {
  if (!rung.table || rung.deliveryType !== 'dinein') return 0;
  const rules = await readHouseRules(db);
  if (rules.serviceRate === 0) return 0;
  const earlier = await db
    .selectFrom('orders')
    .select('guests')
    .where('closedAt', 'is', null)
    .where('tableId', '=', rung.table.id)
    .orderBy('placedAt')
    .execute();
  return serviceOnRound(rules, rung, earlier);
}

export async function withService(db: Reader, rung: RungOrder): Promise<RungOrder> {
  const serviceThousandths = await serviceOn(db, rung);
  if (serviceThousandths === 0) return rung;
  return { ...rung, lines: rung.lines.map((line) => ({ ...line, serviceThousandths })) };
}

export async function setServiceCharge(
  context: CommandContext,
  { orderIds, charged }: Received<typeof billsApi.setService>,
): Promise<Done> {
  const { db } = context;
  const { orders, lines, currency } = billToPay(await loadOrders(db, orderIds));
  await checkUnsplit(db, orders);
  const serviceThousandths = charged ? serviceRateOf(await readHouseRules(db)) : 0;
  if (charged && serviceThousandths === 0)
    throw new Refusal(409, 'No service charge is set, under Settings > Full Service.');

  const detail = charged ? 'Service charge put on' : 'Service charge taken off';
  const differing = orders.filter((order) =>
    liveItems(order).some((item) => item.serviceThousandths !== serviceThousandths),
  );
  for (const order of differing) {
    for (const { id } of liveItems(order)) await db.update('orderItems', id, { serviceThousandths });
    await moveOrder(db, order, 'changeItems');
  }
  const repriced = billFor(await loadOrders(db, orderIds));
  const amount = minor(addPortions(lines).service - addPortions(repriced.lines).service);
  if (differing.length > 0)
    await audit(context, { kind: 'discount', subject: nameOrders(orders), detail, amount, currency });
  return { message: `${detail}.` };
}
