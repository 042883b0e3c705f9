import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { floorApi } from '#shared/api/floor.ts';
import { isAt } from '#shared/orders/place.ts';
import { Refusal } from '#shared/refusal.ts';
import { checkUnsplit } from '../bills/check-unsplit.ts';
import { liveItems, loadItem } from '../orders/load-orders.ts';
import { checkMove } from '../orders/move-order.ts';
import type { Paper } from '../paper.ts';
import { lastSeatOf, nameOf, partyAt, partyToJoin, type Party } from './party.ts';
import { countGuests, reseat } from './reseat.ts';
import { splitOff, type Portion } from './split-off.ts';

interface Handover {
  party: Party;
  hosts: Party;
  portions: readonly Portion[];
  /** Where they are served among the hosts. */
  seat: number | null;
}

/** An order that would be left with nothing goes itself, so no move ever cancels one. */
async function handOver(context: CommandContext, paper: Paper, handover: Handover): Promise<void> {
  const { db } = context;
  const { party, hosts, seat } = handover;
  for (const order of party.orders) {
    const portions = handover.portions.filter(({ item }) => item.orderId === order.id);
    if (portions.length === 0) continue;
    await checkUnsplit(db, [order]);
    const whole = portions.filter(({ item, quantity }) => quantity === item.quantity);
    const leaving = whole.length === liveItems(order).length ? order : await splitOff(db, order, portions);
    for (const { id } of leaving.items) await db.update('orderItems', id, { seat });
    // They go on the hosts' bill, and so to the hosts' customer.
    await db.update('orders', leaving.id, { customerId: (hosts.orders[0] ?? hosts.booking)?.customerId });
    const moved = await reseat(db, leaving, hosts);
    await paper.tellKitchen(context, moved, moved.items, { kind: 'moved', from: party.table?.title ?? null });
  }
}

export async function moveSomeItems(
  context: CommandContext,
  paper: Paper,
  { from, to, items }: Received<typeof floorApi.moveItems>,
): Promise<Done> {
  const { db } = context;
  const portions: Portion[] = [];
  for (const { id, quantity, of } of items) {
    const { order, item } = await loadItem(db, id);
    if (portions.some((each) => each.item.id === id))
      throw new Refusal(400, `${item.title} is listed twice.`);
    if (quantity > of) throw new Refusal(400, `You cannot move ${quantity} of ${of} × ${item.title}.`);
    if (order.paymentStatus === 'paid')
      throw new Refusal(409, `${item.title} is paid for, and moves only with its whole party.`);
    checkMove(order, 'changeItems');
    if (item.status === 'cancelled') throw new Refusal(409, `${item.title} was cancelled.`);
    if (!isAt(order, from))
      throw new Refusal(409, `${item.title} is now at ${nameOf(order)}. Nothing was moved.`);
    if (item.quantity !== of)
      throw new Refusal(409, `There is now ${item.quantity} × ${item.title}, not ${of}. Nothing was moved.`);
    portions.push({ item, quantity });
  }
  const [party, hosts] = [await partyAt(db, from), await partyToJoin(db, from, to)];
  await handOver(context, paper, { party, hosts, portions, seat: null });
  await countGuests(db, party, party.guests);
  await countGuests(db, hosts, hosts.guests);
  const count = portions.reduce((total, { quantity }) => total + quantity, 0);
  return { message: `${count} ${count === 1 ? 'item' : 'items'} moved to ${nameOf(hosts)}.` };
}

/** The other seats keep their numbers, which the kitchen's tickets already bear. */
export async function moveSeat(
  context: CommandContext,
  paper: Paper,
  { from, to, seat: left }: Received<typeof floorApi.moveSeat>,
): Promise<Done> {
  const { db } = context;
  const [party, hosts] = [await partyAt(db, from), await partyToJoin(db, from, to)];
  const portions = party.orders
    .filter(({ paymentStatus }) => paymentStatus === 'pending')
    .flatMap(liveItems)
    .filter(({ seat }) => seat === left)
    .map((item) => ({ item, quantity: item.quantity }));
  if (portions.length === 0)
    throw new Refusal(409, `Seat ${left} has nothing unpaid there. It may have been moved already.`);
  const seat = lastSeatOf(hosts) + 1;
  await handOver(context, paper, { party, hosts, portions, seat });
  await countGuests(db, party, party.guests && Math.max(party.guests - 1, 1));
  await countGuests(db, hosts, (hosts.guests ?? seat - 1) + 1);
  return { message: `Seat ${left} is now seat ${seat} at ${nameOf(hosts)}.` };
}
