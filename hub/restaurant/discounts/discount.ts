import type { Reader } from '#core/db/reader.ts';
import type { OrderItemRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { discountsApi, DiscountTarget } from '#shared/api/discounts.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import { discountable, spreadDiscount } from '#shared/money/discount.ts';
import { minor, sum, toMajor, ZERO } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { needManager } from '../approvals/need-manager.ts';
import { audit } from '../audit/audit.ts';
import { nameDishes, nameOrders } from '../audit/name-sale.ts';
import { billFor } from '../bills/bill-for.ts';
import { checkUnsplit } from '../bills/check-unsplit.ts';
import { liveItems, loadItem, loadOrders, type LoadedOrder } from '../orders/load-orders.ts';
import { checkMove, moveOrder } from '../orders/move-order.ts';
import { inWords, typedAmount } from './typed-amount.ts';

type Asked = Received<typeof discountsApi.give>;
type Reply = ReplyOf<typeof discountsApi.give>;
type Patch = Pick<OrderItemRow, 'discount' | 'discountTitle'>;

interface Chosen {
  orders: LoadedOrder[];
  parts: { item: OrderItemRow; quantity: number }[];
  currency: string;
}

async function partsOf(db: Reader, items: NonNullable<DiscountTarget['items']>): Promise<Chosen['parts']> {
  if (new Set(items.map(({ id }) => id)).size < items.length)
    throw new Refusal(400, 'The discount lists one item twice.');
  const parts: Chosen['parts'] = [];
  for (const { id, quantity } of items) {
    const { order, item } = await loadItem(db, id);
    checkMove(order, 'discount');
    if (item.status === 'cancelled') throw new Refusal(409, `${item.title} was cancelled.`);
    if (quantity && quantity > item.quantity)
      throw new Refusal(409, `The order has ${item.quantity} of ${item.title}, not ${quantity}.`);
    parts.push({ item, quantity: quantity ?? item.quantity });
  }
  return parts;
}

async function choose(db: Reader, { orderIds, items }: DiscountTarget): Promise<Chosen> {
  const named = items && (await partsOf(db, items));
  const asked = await loadOrders(db, named?.map(({ item }) => item.orderId) ?? orderIds ?? []);
  const { orders } = billFor(asked);
  const [first] = orders;
  if (!first) {
    for (const order of asked) checkMove(order, 'discount');
    throw new Refusal(409, 'There is nothing to pay.');
  }
  await checkUnsplit(db, orders);
  const parts = named ?? orders.flatMap(liveItems).map((item) => ({ item, quantity: item.quantity }));
  return { orders, parts, currency: first.currency };
}

async function reprice(
  { db }: CommandContext,
  orders: readonly LoadedOrder[],
  patches: Map<string, Patch>,
): Promise<void> {
  for (const [id, patch] of patches) await db.update('orderItems', id, patch);
  for (const order of orders) {
    if (!order.items.some(({ id }) => patches.has(id))) continue;
    const items = order.items.map((item) => ({ ...item, ...patches.get(item.id) }));
    await moveOrder(db, { ...order, items }, 'discount');
  }
}

/** For the guest's bill, which does not give the reason. */
function titleOf({ comp, percent }: Asked): string {
  if (comp) return 'Comp';
  return percent ? `${percent}% off` : 'Discount';
}

/** It comes off what earlier discounts have left, so a comped dish stays comped when the table gets ten percent. */
export async function giveDiscount(context: CommandContext, asked: Asked): Promise<Reply> {
  needManager(context, asked.comp ? 'give a comp' : 'give a discount');
  const { orders, parts, currency } = await choose(context.db, asked);
  const most = parts.map(({ item, quantity }) => discountable(item, quantity));
  const amount = asked.amount === undefined ? null : typedAmount(asked.amount, currency);
  if (amount !== null && amount > sum(most))
    throw new Refusal(409, `At most ${inWords(sum(most), currency)} can be taken off.`);
  const shares = spreadDiscount(most, amount === null ? { percent: asked.percent ?? 100 } : { amount });
  const off = sum(shares);
  if (off === 0) throw new Refusal(409, 'That would take nothing off.');

  const title = titleOf(asked);
  const patches = new Map<string, Patch>();
  for (const [index, { item }] of parts.entries()) {
    const share = shares[index] ?? ZERO;
    const titles = new Set([...(item.discountTitle?.split(', ') ?? []), title]);
    if (share > 0)
      patches.set(item.id, { discount: sum([item.discount, share]), discountTitle: [...titles].join(', ') });
  }
  await reprice(context, orders, patches);
  const what = asked.items
    ? nameDishes(parts.map(({ item, quantity }) => ({ ...item, quantity })))
    : 'the whole bill';
  await audit(context, {
    kind: asked.comp ? 'comp' : 'discount',
    subject: nameOrders(orders),
    detail: `${title}: ${what}`,
    reason: asked.reason,
    amount: off,
    currency,
  });
  return { message: `${inWords(off, currency)} taken off.`, amount: toMajor(off, currency) };
}

export async function removeDiscount(context: CommandContext, target: DiscountTarget): Promise<Reply> {
  needManager(context, 'remove a discount');
  const { orders, parts, currency } = await choose(context.db, target);
  const items = parts.map(({ item }) => item).filter(({ discount }) => discount > 0);
  const amount = sum(items.map(({ discount }) => discount));
  if (amount === 0) return { message: 'There is no discount to remove.', amount };
  await reprice(
    context,
    orders,
    new Map(items.map(({ id }) => [id, { discount: ZERO, discountTitle: null }])),
  );
  await audit(context, {
    kind: 'discount',
    subject: nameOrders(orders),
    detail: `Removed: ${nameDishes(items)}`,
    amount: minor(0 - amount),
    currency,
  });
  return { message: 'Discount removed.', amount: toMajor(amount, currency) };
}
