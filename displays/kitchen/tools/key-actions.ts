import { dayIfBefore } from '#kit/live/earlier-day.ts';
import { live, usePost, useTickets } from '../kitchen-feed.ts';
import { SETTLE_MS } from '../steady-button.tsx';
import { bump, callOut, canCall, linesAt } from '../steps.ts';
import { lastTapOn, tap, taps } from '../taps.ts';
import { texts } from '../texts.ts';
import { nameOf, readyAmong, type Ticket } from '../tickets.ts';
import { turnTo, useOnShow, useWall } from '../wall-state.ts';

const openTickets = (): Ticket[] => useTickets.getState()?.filter(({ leaving }) => !leaving) ?? [];

function select(ticket: Ticket | undefined): void {
  if (ticket) useWall.setState({ selected: ticket.key, asked: { page: 0 } });
}

function selectedTicket(): Ticket | undefined {
  return openTickets().find(({ key }) => key === useWall.getState().selected);
}

export function selectByDigit(digit: number): void {
  select(useOnShow.getState().onPage[digit - 1]);
}

export function selectNext(by: 1 | -1): void {
  const [tickets, selected] = [openTickets(), selectedTicket()];
  select(selected ? tickets[tickets.indexOf(selected) + by] : (useOnShow.getState().onPage[0] ?? tickets[0]));
}

export function turnPage(by: 1 | -1): void {
  const { page, lastPage } = useOnShow.getState();
  turnTo(Math.min(lastPage, Math.max(0, page + by)));
}

let steadyAt = 0;

/** A key that bounces, or is struck twice, must not also finish whatever comes next. */
function steadily(act: () => void): void {
  if (performance.now() < steadyAt) return;
  steadyAt = performance.now() + SETTLE_MS;
  act();
}

/** With no ticket selected the key only selects one, so that nothing is done to a ticket that nobody chose. */
export function onSelected(act: (ticket: Ticket) => void): void {
  const ticket = selectedTicket();
  if (!ticket) selectNext(1);
  else if (ticket.wave !== 'held') act(ticket);
}

function tapLines(ticket: Ticket, step: 'start' | 'seen'): void {
  for (const item of linesAt(ticket, step)) tap(step, item.id, `${nameOf(ticket)}, ${item.itemTitle}`);
}

export function startAll(ticket: Ticket): void {
  tapLines(ticket, 'start');
}

function leave(ticket: Ticket): void {
  const tickets = openTickets();
  const at = tickets.indexOf(ticket);
  select(tickets[at + 1]?.wave === 'held' ? tickets[at - 1] : (tickets[at + 1] ?? tickets[at - 1]));
}

export function callAndLeave(ticket: Ticket): void {
  if (!canCall(ticket)) return;
  steadily(() => {
    leave(ticket);
    callOut(ticket);
  });
}

/** One key takes a ticket all the way: its cancellations are seen, then it is bumped, then at the expo called. */
export function advance(ticket: Ticket): void {
  if (linesAt(ticket, 'seen').length > 0) steadily(() => tapLines(ticket, 'seen'));
  else if (linesAt(ticket, 'start', 'complete').length === 0) callAndLeave(ticket);
  else {
    steadily(() => {
      if (!ticket.toCall) leave(ticket);
      bump(ticket);
    });
  }
}

/** The first on the Ready shelf. */
export function collectFirst(): void {
  const order = readyAmong(live.useOrders.getState() ?? []).find(({ id }) => lastTapOn(id) !== 'collected');
  if (!order) return;
  const earlierDay = dayIfBefore(usePost.getState().today)(order);
  steadily(() => tap('collected', order.id, texts.token(order.tokenLabel, earlierDay)));
}

/** Puts away a refusal, or with none the selection. */
export function dismiss(): void {
  const [refused] = taps.useTaps.getState().refused;
  if (refused) taps.dismiss(refused.key);
  else turnTo(0);
}
