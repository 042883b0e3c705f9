import { expect, test } from 'vitest';
import { tablesThatAre } from '../copies.ts';
import { checkCopies, checkEdits, checkLink, checkReports } from './cloud.ts';

/** One paid order. Both managers renamed a dish, and each took a booking, of which one was deleted. */
function soundLink() {
  const copy = () => ({
    orders: [{ id: 'order 1', status: 'completed' }],
    invoices: [{ id: 'bill 1', total: 433, taxes: [{ amount: 72 }] }],
    payments: [{ id: 'payment 1', amount: 433 }],
    menuItems: [{ id: 'dish 1', title: 'Stew' }],
    customers: [
      { id: 'customer 1', phone: '555', archivedAt: null },
      { id: 'customer 2', phone: '555', archivedAt: 1 },
    ],
    reservations: [{ id: 'booking 1' }],
    conflicts: [{ id: 'conflict 1', kind: 'addedTwice', message: 'Merged.' }],
    setAside: [] as { reason: string }[],
  });
  const told = () => ({
    invoices: [{ invoiceNo: 'A-000001', orderIds: ['order 1'], total: 433 }],
    report: { orders: 1, total: 433, tax: 72, credited: 0 },
  });
  return {
    hub: copy(),
    cloud: copy(),
    told: told(),
    nodes: [told(), told()],
    link: { online: true, pending: 0, waitingForHub: 0 },
    edits: {
      titles: new Map([['dish 1', { hub: 'Broth', cloud: 'Stew' }]]),
      phones: new Set(['555', '556']),
      bookings: ['booking 1', 'booking 2'],
      deleted: new Set(['556', 'booking 2']),
    },
  };
}

type Link = ReturnType<typeof soundLink>;

function problemsOf({ hub, cloud, told, nodes, link, edits }: Link) {
  return [
    ...checkCopies(tablesThatAre('service'), { hub, cloud }),
    ...checkCopies(tablesThatAre('shared'), { hub, cloud }),
    ...checkReports(told, nodes),
    ...checkEdits(edits, hub),
    ...checkLink(link, { hub, cloud }),
  ];
}

const atBothEnds = (spoil: (copy: Link['hub']) => unknown) => (e: Link) => [e.hub, e.cloud].map(spoil);

test('a sound link passes every check', () => {
  expect(problemsOf(soundLink())).toEqual([]);
});

test.each<[string, (link: Link) => unknown]>([
  ['The cloud lacks orders order 1', (e) => e.cloud.orders.pop()],
  ['The cloud has invoices bill 1 2 times', (e) => e.cloud.invoices.push(e.cloud.invoices[0])],
  ['The hub lacks payments copy', (e) => e.cloud.payments.push({ id: 'copy', amount: 433 })],
  ['has status "completed" at the hub, but "open"', (e) => (e.cloud.orders[0].status = 'open')],
  ['but [{"amount":73}] in the cloud', (e) => (e.cloud.invoices[0].taxes[0].amount = 73)],
  ['has title "Stew" at the hub, but "Broth"', (e) => (e.cloud.menuItems[0].title = 'Broth')],
  ['no such rows', atBothEnds((copy) => Object.assign(copy, { orders: [], invoices: [], payments: [] }))],

  ['Node 2 reports {"orders":1,"total":434', (e) => (e.nodes[1].report.total = 434)],
  ['Node 1 lists 0 invoices', (e) => e.nodes[0].invoices.pop()],

  ['A dish is called Soup', atBothEnds((copy) => (copy.menuItems[0].title = 'Soup'))],
  ['2 customers have the phone 555', atBothEnds((copy) => (copy.customers[1].archivedAt = null))],
  ['0 customers have the phone 555', atBothEnds((copy) => copy.customers.shift())],
  ['Reservation booking 1 is lost', atBothEnds((copy) => copy.reservations.pop())],
  ['saved too little', (e) => e.edits.titles.clear()],

  ['not online', (e) => (e.link.online = false)],
  ['3 changes still wait for the cloud', (e) => (e.link.pending = 3)],
  ['2 changes still wait for the hub', (e) => (e.link.waitingForHub = 2)],
  ['The cloud has set a change aside: Too long', (e) => e.cloud.setAside.push({ reason: 'Too long' })],
  ['The hub has flagged rejected', atBothEnds((copy) => (copy.conflicts[0].kind = 'rejected'))],
])('a spoiled link is reported: %s', (problem, spoil) => {
  const link = soundLink();
  spoil(link);
  expect(problemsOf(link).join('\n')).toContain(problem);
});
