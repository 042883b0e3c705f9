import type { Order, OrderItem } from '#shared/api/order.ts';
import { printedTime } from './printed-time.ts';
import { centred, flushLeft, ruled, type Block, type Slip } from './slip.ts';
import { texts } from './texts.ts';

export function goesOnTicket({
  noPreparation,
  status,
}: Pick<OrderItem, 'noPreparation' | 'status'>): boolean {
  return !noPreparation && status !== 'cancelled';
}

function dish({ quantity, itemTitle, variantTitle, addons, notes }: OrderItem): Slip {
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

/** Empty when the kitchen has nothing to make. */
export function ticketSlip(order: Order, timeZone: string): Slip {
  const items = order.items.filter(goesOnTicket);
  if (items.length === 0) return [];
  const { tableTitle, deliveryType } = order;
  const place = tableTitle ? texts.table(tableTitle) : texts.deliveryTypes[deliveryType];
  return ruled(
    [
      { kind: 'token', text: order.tokenLabel },
      ...centred(place, { size: 'large', bold: true }),
      ...centred(order.floor),
      ...centred(tableTitle && deliveryType !== 'dinein' && texts.deliveryTypes[deliveryType], {
        bold: true,
      }),
      ...centred(order.callName ?? order.customerName, { size: 'tall', bold: true }),
      ...centred(order.deliveryAddress),
    ],
    items.flatMap(dish),
    flushLeft(printedTime(order.date, timeZone)),
  );
}
