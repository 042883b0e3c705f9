import type { Order, OrderItem } from '#shared/api/order.ts';
import { printedTime } from './printed-time.ts';
import { banner, centred, flushLeft, ruled, type Block, type Slip } from './slip.ts';
import { texts } from './texts.ts';

type TicketItem = Pick<
  OrderItem,
  'quantity' | 'itemTitle' | 'variantTitle' | 'addons' | 'notes' | 'noPreparation' | 'status'
>;

/** As much of an order as a ticket shows, which a till knows even before the hub has it. */
type Ticket = Pick<
  Order,
  | 'tokenLabel'
  | 'date'
  | 'deliveryType'
  | 'tableTitle'
  | 'floor'
  | 'callName'
  | 'customerName'
  | 'deliveryAddress'
> & { items: TicketItem[] };

export function goesOnTicket({
  noPreparation,
  status,
}: Pick<OrderItem, 'noPreparation' | 'status'>): boolean {
  return !noPreparation && status !== 'cancelled';
}

function dish({ quantity, itemTitle, variantTitle, addons, notes }: TicketItem): Slip {
  const line = (lead: string, text: string, bold: boolean): Block => ({
    kind: 'row',
    lead,
    text,
    size: 'tall',
    bold,
  });
  return [
    line(texts.quantity(quantity), texts.dish(itemTitle, variantTitle), true),
    ...addons.map(({ title }) => line('', texts.addon(title), false)),
    // Whatever the settings say: a note may be an allergy.
    ...(notes ? [line('', texts.note(notes), true)] : []),
  ];
}

function heading(order: Ticket): Slip {
  const { tableTitle, deliveryType } = order;
  const place = tableTitle ? texts.table(tableTitle) : texts.deliveryTypes[deliveryType];
  return [
    { kind: 'token', text: order.tokenLabel },
    ...centred(place, { size: 'large', bold: true }),
    ...centred(order.floor),
    ...centred(tableTitle && deliveryType !== 'dinein' && texts.deliveryTypes[deliveryType], { bold: true }),
    ...centred(order.callName ?? order.customerName, { size: 'tall', bold: true }),
    ...centred(order.deliveryAddress),
  ];
}

/** Empty when the kitchen has nothing to make. */
export function ticketSlip(order: Ticket, timeZone: string): Slip {
  const items = order.items.filter(goesOnTicket);
  if (items.length === 0) return [];
  return ruled(heading(order), items.flatMap(dish), flushLeft(printedTime(order.date, timeZone)));
}

interface Cancellation {
  itemIds: readonly string[];
  reason: string | null | undefined;
  at: number;
}

/** Every dish says so too: at a glance, with its top under another on the rail, it must not pass for an order. */
export function cancelSlip(order: Order, { itemIds, reason, at }: Cancellation, timeZone: string): Slip {
  const items = order.items.filter(({ id }) => itemIds.includes(id));
  const isWhole = order.items.every(({ status }) => status === 'cancelled');
  return ruled(
    [...banner(isWhole ? texts.orderCancelled : texts.itemsCancelled), ...heading(order)],
    items.flatMap((item) => dish({ ...item, itemTitle: texts.cancelledDish(item.itemTitle) })),
    [...flushLeft(reason && texts.reason(reason)), ...flushLeft(printedTime(at, timeZone))],
  );
}
