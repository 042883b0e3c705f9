import { expect, test } from 'vitest';
import { DISHES } from '../menu.ts';
import { checkMoney } from './money.ts';
import { checkNumbers } from './numbers.ts';
import { checkHandOvers, checkOrders } from './orders.ts';
import { checkScreens } from './screens.ts';
import { checkTickets } from './tickets.ts';

/** Three guests each paid for a soup, and the third cancelled. */
function soundEvening() {
  const guests = [1, 2, 3];
  const issued = (number: number, guest = number) => ({
    billId: `bill ${guest}`,
    series: 'A',
    number,
    tax: 72,
    total: 433,
  });
  const payment = (guest: number, amount = 433) => ({ billId: `bill ${guest}`, kind: 'cash', amount });
  const entries = () => [{ id: 'order 1', tokenLabel: '1', state: 'ready' }];
  return {
    sales: guests.map((n) => ({
      name: `Guest ${n}`,
      lines: [{ dish: DISHES[2], variant: null, addons: [], quantity: 1 }],
      paysBy: 'cash',
      guard: 'key',
      editions: { from: 0, to: 0 },
      sentLive: true,
      token: `${n}`,
      orderId: `order ${n}`,
      taken: 433,
      invoiceNo: `A-00000${n}`,
      cancelled: n === 3,
    })),
    handedOver: new Set(['order 2']),
    orders: guests.map((n) => ({
      id: `order ${n}`,
      name: `Guest ${n}`,
      businessDay: '2025-03-01',
      tokenNo: n,
      tokenLabel: `${n}`,
      status: ['open', 'completed', 'cancelled'][n - 1],
      billId: `bill ${n}`,
      items: [
        {
          title: 'Soup',
          variant: null,
          addons: [],
          quantity: 1,
          status: ['created', 'delivered', 'cancelled'][n - 1],
        },
      ],
    })),
    invoices: guests.map((n) => issued(n)),
    creditNotes: [issued(1, 3)],
    payments: [...guests.map((n) => payment(n)), payment(3, -433)],
    told: {
      invoices: guests.map((n) => ({ invoiceNo: `A-00000${n}`, orderIds: [`order ${n}`], total: 433 })),
      report: { orders: 2, total: 866, tax: 144, credited: 433 },
    },
    board: { screen: 'Board', shown: entries(), hub: entries() },
    paper: ['Guest 1\n1 x Soup', 'REPRINT\nGuest 1\n1 x Soup', 'Guest 2\n1 x Soup', 'CANCELLED\nGuest 3'],
  };
}

type Evening = ReturnType<typeof soundEvening>;

function problemsOf(evening: Evening) {
  const { sales, handedOver, board, paper } = evening;
  return [
    ...checkOrders(sales, evening),
    ...checkHandOvers(handedOver, evening),
    ...checkNumbers(evening),
    ...checkMoney(sales, evening),
    ...checkScreens([board]),
    ...checkTickets(sales, [{ name: 'Pass', paper }]),
  ];
}

test('a sound evening passes every check', () => {
  expect(problemsOf(soundEvening())).toEqual([]);
});

test('tokens may start again on a new business day', () => {
  const evening = soundEvening();
  Object.assign(evening.orders[2], { businessDay: '2025-03-02', tokenNo: 1, tokenLabel: '1' });
  evening.sales[2].token = '1';
  expect(problemsOf(evening)).toEqual([]);
});

test.each<[string, (evening: Evening) => unknown]>([
  ['Lost: Guest 3', (e) => e.orders.pop()],
  ['Doubled: Guest 1', (e) => e.orders.push({ ...e.orders[0], id: 'copy' })],
  ['Nobody sent the order for Guest 9', (e) => e.orders.push({ ...e.orders[0], name: 'Guest 9' })],
  ['is stored as another', (e) => (e.orders[0].id = 'another')],
  ['holds token A1, but the hub calls 1', (e) => (e.sales[0].token = 'A1')],
  ['Guest 1 ordered', (e) => (e.orders[0].items[0].quantity = 2)],
  ['cancelled, but the order is open', (e) => (e.orders[2].status = 'open')],
  ['the hub has forgotten', (e) => e.handedOver.add('order 1')],
  ['has the food, but the order is open', (e) => (e.orders[1].status = 'open')],

  ['Tokens of 2025-03-01: there is a gap between 2 and 4', (e) => (e.orders[2].tokenNo = 4)],
  ['Tokens of 2025-03-01: 2 is repeated', (e) => (e.orders[2].tokenNo = 2)],
  ['are called by token 1', (e) => (e.orders[1].tokenLabel = '1')],
  ['Invoices of series A: 1 is repeated', (e) => (e.invoices[1].number = 1)],
  ['Credit notes of series A: there is a gap between 0 and 2', (e) => (e.creditNotes[0].number = 2)],

  ['Takings: tills 866, payments 1299', (e) => e.payments.pop()],
  ['invoices less credit notes 1299', (e) => e.creditNotes.pop()],
  ['report 865', (e) => (e.told.report.total = 865)],
  ['Tax: menu 144, invoices less credit notes 145', (e) => (e.invoices[0].tax = 73)],
  ['Given back: tills 433, report 0', (e) => (e.told.report.credited = 0)],
  ['Orders: tills 2, report 3', (e) => (e.told.report.orders = 3)],
  ['stored 3, listed 2', (e) => e.told.invoices.pop()],
  ['Guest 1 was charged: till 433, invoice 434', (e) => (e.invoices[0].total = 434)],
  ['Guest 1 left: till 433, cash payments 0', (e) => (e.payments[0].kind = 'card')],
  ['the menu makes it 440', (e) => (e.sales[0].editions = { from: 3, to: 4 })],
  ['Guest 1 holds invoice A-000002', (e) => (e.sales[0].invoiceNo = 'A-000002')],

  ['Board lacks token 1', (e) => e.board.shown.pop()],
  ['Board shows token 1, which it should not', (e) => e.board.shown.push(e.board.shown[0])],
  ['"state":"preparing"}, but the hub has', (e) => (e.board.shown[0].state = 'preparing')],
  ['proves nothing', (e) => (e.board.shown = e.board.hub = [])],

  ['Guest 2 got no ticket', (e) => e.paper.splice(2, 1)],
  ['Guest 2 got 2 copies that are not marked', (e) => e.paper.push(e.paper[2])],
  ['Guest 3 got 2 copies that are not marked', (e) => e.paper.push(e.paper[3])],
  ['with nothing to cook', (e) => Object.assign(e.sales[1], { sentLive: false, offline: { served: true } })],
  ['without its Soup', (e) => (e.paper[2] = 'Guest 2')],
  ['a cancellation that nobody asked for', (e) => e.paper.push('CANCELLED\nGuest 2')],
  ['printed what nobody ordered', (e) => e.paper.push('Guest 9')],
])('a spoiled evening is reported: %s', (problem, spoil) => {
  const evening = soundEvening();
  spoil(evening);
  expect(problemsOf(evening).join('\n')).toContain(problem);
});
