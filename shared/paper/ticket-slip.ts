import type { Order, OrderItem } from '#shared/api/order.ts';
import { groupBy } from '#shared/group-by.ts';
import { printedTime } from './printed-time.ts';
import { banner, centred, flushLeft, ruled, type Block, type Slip } from './slip.ts';
import { texts } from './texts.ts';
import { ticketTexts } from './ticket-texts.ts';

type TicketItem = Pick<
  OrderItem,
  | 'quantity'
  | 'itemTitle'
  | 'variantTitle'
  | 'addons'
  | 'notes'
  | 'noPreparation'
  | 'status'
  | 'course'
  | 'held'
  | 'seat'
  | 'allergens'
>;

/** How many dishes of the order another station has. */
export interface Elsewhere {
  station: string | undefined;
  count: number;
}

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
  | 'rush'
  | 'guests'
  | 'tabId'
  | 'waiterName'
> & { items: TicketItem[]; station?: string; elsewhere?: readonly Elsewhere[] };

/** What has become of dishes that the kitchen already has a ticket for. */
export type KitchenNews =
  | { kind: 'fired'; course: number | null }
  /** `from` is the title of the table that they left, if they were at one. */
  | { kind: 'moved'; from: string | null }
  | { kind: 'rush' }
  /** Put on hold after its ticket said to make it. */
  | { kind: 'held' };

export function goesOnTicket({
  noPreparation,
  status,
}: Pick<OrderItem, 'noPreparation' | 'status'>): boolean {
  return !noPreparation && status !== 'cancelled';
}

const line = (lead: string, text: string, bold: boolean): Block => ({
  kind: 'row',
  lead,
  text,
  size: 'tall',
  bold,
});

function dish({ quantity, itemTitle, variantTitle, addons, notes, seat, allergens }: TicketItem): Slip {
  return [
    line(texts.quantity(quantity), texts.dish(itemTitle, variantTitle), true),
    ...(seat ? [line('', ticketTexts.seat(seat), false)] : []),
    ...addons.map(({ title }) => line('', texts.addon(title), false)),
    // Whatever the settings say: a note may be an allergy.
    ...(notes ? [line('', texts.note(notes), true)] : []),
    ...(allergens?.length ? [line('', ticketTexts.allergens(allergens), true)] : []),
  ];
}

/** In small type, so that a cook does not take it for more to make. */
function mention({ quantity, itemTitle, variantTitle }: TicketItem): Slip {
  return [{ kind: 'row', lead: texts.quantity(quantity), text: texts.dish(itemTitle, variantTitle) }];
}

/** What belongs to no course comes first. */
function byCourse(items: readonly TicketItem[], show: (item: TicketItem) => Slip): Slip {
  const sorted = items.toSorted((a, b) => (a.course ?? 0) - (b.course ?? 0));
  return [...groupBy(sorted, ({ course }) => course)].flatMap(([course, own]) => [
    ...centred(course !== undefined && ticketTexts.course(course), { bold: true }),
    ...own.flatMap(show),
  ]);
}

function heading(order: Ticket): Slip {
  const { tableTitle, deliveryType, guests, waiterName } = order;
  const place = tableTitle ? texts.table(tableTitle) : texts.deliveryTypes[deliveryType];
  const name = order.callName ?? order.customerName;
  return [
    ...centred(order.station?.toUpperCase(), { size: 'tall', bold: true }),
    { kind: 'token', text: order.tokenLabel },
    ...centred(place, { size: 'large', bold: true }),
    ...centred(order.floor),
    ...centred(tableTitle && deliveryType !== 'dinein' && texts.deliveryTypes[deliveryType], { bold: true }),
    ...centred(name && order.tabId ? ticketTexts.tab(name) : name, { size: 'tall', bold: true }),
    ...centred(order.deliveryAddress),
    ...centred(guests !== undefined && ticketTexts.guests(guests)),
    ...centred(waiterName && ticketTexts.waiter(waiterName)),
  ];
}

/** Empty when the kitchen has nothing to make. */
export function ticketSlip(order: Ticket, timeZone: string): Slip {
  const items = order.items.filter(goesOnTicket);
  if (items.length === 0) return [];
  const [toMake, onHold] = [items.filter(({ held }) => !held), items.filter(({ held }) => held)];
  const others = order.elsewhere?.map(({ station, count }) => ticketTexts.countAt(station, count)) ?? [];
  return ruled(
    [...banner(order.rush && ticketTexts.rush), ...heading(order)],
    byCourse(toMake, dish),
    [...banner(onHold.length > 0 && ticketTexts.hold), ...byCourse(onHold, mention)],
    [
      ...flushLeft(others.length > 0 && ticketTexts.elsewhere(others)),
      ...flushLeft(printedTime(order.date, timeZone)),
    ],
  );
}

function headline(news: KitchenNews): string {
  if (news.kind === 'fired') return ticketTexts.fire(news.course);
  if (news.kind === 'moved') return ticketTexts.moved(news.from && texts.table(news.from));
  return news.kind === 'rush' ? ticketTexts.rush : ticketTexts.hold;
}

/** Only fired dishes are set as on a ticket, since only they are to be begun. */
export function newsSlip(order: Ticket, news: KitchenNews & { at: number }, timeZone: string): Slip {
  const items = order.items.filter(goesOnTicket);
  if (items.length === 0) return [];
  const time = flushLeft(printedTime(news.at, timeZone));
  if (news.kind === 'fired') {
    const top = [...banner(headline(news)), ...banner(order.rush && ticketTexts.rush)];
    return ruled(
      [...top, ...heading(order)],
      news.course === null ? byCourse(items, dish) : items.flatMap(dish),
      time,
    );
  }
  return ruled(
    [...banner(headline(news)), ...heading(order)],
    [...centred(ticketTexts.notNew, { bold: true }), ...items.flatMap(mention)],
    time,
  );
}

interface Cancellation {
  isWhole: boolean;
  reason: string | null | undefined;
  at: number;
}

/** Every dish says so too: at a glance, with its top under another on the rail, it must not pass for an order. */
export function cancelSlip(order: Ticket, { isWhole, reason, at }: Cancellation, timeZone: string): Slip {
  return ruled(
    [...banner(isWhole ? texts.orderCancelled : texts.itemsCancelled), ...heading(order)],
    order.items.flatMap((item) =>
      dish({ ...item, itemTitle: texts.cancelledDish(item.itemTitle), allergens: [] }),
    ),
    [...flushLeft(reason && texts.reason(reason)), ...flushLeft(printedTime(at, timeZone))],
  );
}
