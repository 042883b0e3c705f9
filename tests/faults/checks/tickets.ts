import { groupBy } from '#shared/group-by.ts';
import type { Sale } from '../ledger.ts';

/** The text of each sheet that one kitchen printer put out. */
export interface Spike {
  name: string;
  paper: readonly string[];
}

const GUEST = /Guest \d+/;
const CANCELLATION = /CANCEL/;
export const REPEAT_MARK = /REPRINT/;

function ticketIsDue({ lines, offline, sentLive, cancelled }: Sale): 'yes' | 'no' | 'perhaps' {
  if (lines.every(({ dish }) => dish.noPreparation)) return 'no';
  // One that the till had tried to send may have reached the kitchen before the till gave up.
  if (offline?.served) return sentLive ? 'perhaps' : 'no';
  // A ticket that is still waiting is withdrawn with its order.
  return cancelled ? 'perhaps' : 'yes';
}

function* checkSheets(sale: Sale, sheets: readonly string[]): Generator<string> {
  const cancellations = sheets.filter((sheet) => CANCELLATION.test(sheet));
  const tickets = sheets.filter((sheet) => !CANCELLATION.test(sheet));
  const due = ticketIsDue(sale);
  if (due === 'yes' && tickets.length === 0) yield 'no ticket';
  if (due === 'no' && tickets.length > 0) yield 'a ticket, with nothing to cook';
  if (!sale.cancelled && cancellations.length > 0) yield 'a cancellation that nobody asked for';
  // A delayed first copy may come out after its repeat, so the order of the two is not checked.
  for (const copies of [tickets, cancellations]) {
    const unmarked = copies.filter((sheet) => !REPEAT_MARK.test(sheet)).length;
    if (unmarked > 1) yield `${unmarked} copies that are not marked as repeats`;
  }
  if (sale.cancelled) return;
  const dishes = sale.lines.filter(({ dish }) => !dish.noPreparation);
  for (const { dish, quantity } of dishes) {
    const row = new RegExp(`${quantity} x +${dish.title}`);
    if (!tickets.every((ticket) => row.test(ticket))) yield `a ticket without its ${dish.title}`;
  }
}

/** Every kitchen printer prints what there is to cook at least once, and marks each repeat. */
export function* checkTickets(sales: readonly Sale[], spikes: readonly Spike[]): Generator<string> {
  for (const { name: printer, paper } of spikes) {
    const byGuest = groupBy(paper, (sheet) => GUEST.exec(sheet)?.[0] ?? sheet);
    for (const sale of sales) {
      for (const fault of checkSheets(sale, byGuest.get(sale.name) ?? []))
        yield `${printer}: ${sale.name} got ${fault}.`;
      byGuest.delete(sale.name);
    }
    for (const [stray] of byGuest) yield `${printer} printed what nobody ordered: ${JSON.stringify(stray)}`;
  }
}
