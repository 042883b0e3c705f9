import { expect, test } from 'vitest';
import { approvalOf } from '#shared/access/approval.ts';
import type { Json } from '#tests/support/client.ts';
import { openLinkedCafe } from '#tests/support/linked.ts';
import { pair } from '#tests/support/paired.ts';
import { hire } from '#tests/support/pins.ts';
import { plugIn, printed } from '#tests/support/printing.ts';
import { openCafe } from '#tests/support/restaurant.ts';
import { withShifts } from '#tests/support/shifts.ts';

const MINUTE = 60_000;

async function cafeWithShifts(rules: object = {}) {
  const cafe = await openCafe();
  return { ...cafe, ...(await withShifts(cafe.owner, rules)) };
}

test('a drawer is expected to hold its float, its own cash sales less refunds, and its cash in and out', async () => {
  const { owner, burger, fries, tillA, tillB, cash, card, open, sell, close } = await cafeWithShifts();
  const [a, b] = [await open(tillA, 100), await open(tillB, 50)];
  await sell(burger, tillA);
  await sell(burger, tillA, card);
  await sell(burger, tillB);
  const { orderId } = await sell(fries, tillA, cash);
  await owner.post('/orders/cancel', { orderIds: [orderId] });
  await owner.post(`/shifts/${a}/cash`, { direction: 'in', amount: 20.1, reason: 'Coins' });
  await owner.post(`/shifts/${a}/cash`, { direction: 'out', amount: 5.3, reason: 'Lemons' });

  const pieces = [
    { value: 20, count: 6 },
    { value: 0.1, count: 23 },
  ];
  for (const [path, body, cause] of [
    [`${a}/close`, { counted: 122, pieces }, 'add up to $122.30, not $122.00'],
    [`${a}/close`, { counted: 1.005 }, 'too many decimals'],
    [`${a}/close`, { counted: -1 }, 'less than 0'],
    [`${a}/cash`, { direction: 'out', amount: 1, reason: ' ' }, 'Give a reason'],
    ['open', { float: 1 }, 'tillId'],
    ['open', { float: 1, tillId: tillA }, 'Till A already has a shift open'],
  ] as const)
    await expect(owner.post(`/shifts/${path}`, body)).rejects.toThrow(cause);

  expect(await close(a, 122.3, { pieces })).toMatchObject({
    zNo: 'Z-A-000001',
    drawer: { float: 100, cashIn: 20.1, cashOut: 5.3, expected: 122.8, overShort: -0.5, pieces },
    takings: [{ invoices: 3, creditNotes: 1, totals: { total: 16 }, cash: { payments: 11, refunds: 3 } }],
  });
  expect(await close(b, 58)).toMatchObject({ zNo: 'Z-A-000002', drawer: { overShort: 0 } });
  expect((await owner.get('/audit?kind=shift')).map((entry: Json) => [entry.detail, entry.amount])).toEqual([
    ['Closed as Z-A-000002, exact', 0],
    ['Closed as Z-A-000001, short', 0.5],
    ['Cash out', 5.3],
    ['Cash in', 20.1],
    ['Opened with a float', 50],
    ['Opened with a float', 100],
  ]);
});

test("a cashier sees no takings until the count is in, and cannot touch another till's shift", async () => {
  const { owner, burger, tillA, tillB, cash, open, sell, close } = await cafeWithShifts();
  const cashier = await owner.addStaff(['POS', 'REPORTS']);
  const id = await open(tillA, 100, cashier);
  await sell(burger, tillA, cash, cashier);

  for (const path of ['report', 'print'])
    expect(await cashier.try('POST', `/shifts/${id}/${path}`, { tillId: tillA })).toMatchObject({
      status: 403,
      body: { needsManager: true },
    });
  await expect(cashier.get(`/shifts/${id}`)).rejects.toThrow('403');
  expect(await cashier.get('/shifts')).toMatchObject({ shifts: [{ counted: null, overShort: null }] });
  expect(await owner.post(`/shifts/${id}/report`, {})).toMatchObject({
    zNo: null,
    drawer: { expected: 108 },
  });

  await cashier.post(`/shifts/${id}/cash`, { tillId: tillA, direction: 'out', amount: 500, reason: 'Bank' });
  await expect(close(id, 0, { tillId: tillB }, cashier)).rejects.toThrow('403: Only a manager');
  expect(await close(id, 0, { tillId: tillA }, cashier)).toMatchObject({ drawer: { expected: -392 } });
});

test("a paired till keeps its own drawer's shift whoever unlocks it, and a manager's PIN shows the X", async () => {
  const { owner, burger, tillB, cash, open, close } = await cafeWithShifts();
  const other = await open(tillB, 0);
  const till = await pair(owner, 'pos');
  await till.post('/tills/register', {});
  const cashier = await hire(owner, { name: 'Sample Cashier', pin: '9316' });
  const manager = await hire(owner, { name: 'Duty Manager', pin: '4071', designation: 'Manager' });
  await till.post('/till-lock/unlock', cashier);
  const { id } = await till.post('/shifts/open', { float: 10 });
  await till.pay([(await till.send([burger])).orderId], { paymentTypeId: cash });

  const approval = { 'servery-approval': approvalOf(manager.userId, manager.pin) };
  expect((await till.try('POST', `/shifts/${id}/report`, {}, approval)).body).toMatchObject({
    title: 'Till C',
    drawer: { expected: 18 },
  });
  expect(await owner.get('/audit?kind=shift')).toContainEqual(
    expect.objectContaining({ detail: 'X report taken', by: 'Sample Cashier', approvedBy: 'Duty Manager' }),
  );
  await expect(close(other, 0, { tillId: tillB }, till)).rejects.toThrow('403');
});

test('a sale with no shift open is taken, and joins the next shift of its waiter or one that a manager gathers', async () => {
  const { owner, burger, fries, tillA, tillB, cash, open, sell, close } = await cafeWithShifts({
    shifts: 'waiter',
  });
  const waiter = await owner.addStaff(['POS']);
  await sell(burger, tillA, cash, waiter);
  await sell(fries, tillA);
  expect(await waiter.get('/shifts/now')).toMatchObject({ own: null, outside: { own: 1, all: 2 } });

  const id = await open(tillA, 10, waiter);
  await sell(burger, tillB, cash, waiter);
  expect(await close(id, 26, {}, waiter)).toMatchObject({ title: 'Test Staff', drawer: { overShort: 0 } });

  await expect(waiter.post('/shifts/gather', {})).rejects.toThrow('403');
  const gathered = await owner.post('/shifts/gather', {});
  expect(await close(gathered.id, 3)).toMatchObject({ takings: [{ invoices: 1 }], drawer: { overShort: 0 } });
  await expect(owner.post('/shifts/gather', {})).rejects.toThrow('409');
});

test('closing names the unpaid orders and offline tills, and two people closing at once make one Z', async () => {
  const { owner, burger, atTable, tillA, open } = await cafeWithShifts();
  const id = await open(tillA, 0);
  await owner.send([burger], atTable);
  const looseEnds = { unpaidOrders: [{ token: '1', table: 'G1', total: 8 }], offlineTills: ['Till B'] };
  const close = (details: object) => owner.try('POST', `/shifts/${id}/close`, { tillId: tillA, ...details });
  expect(await close({ counted: 0 })).toMatchObject({ status: 409, body: looseEnds });

  const answers = await Promise.all([0, 1].map((counted) => close({ counted, despiteLooseEnds: true })));
  expect(answers.sort((a, b) => a.status - b.status)).toMatchObject([
    { status: 200, body: { looseEnds } },
    { status: 409, body: { message: expect.stringContaining('already closed this shift, as Z-A-000001') } },
  ]);
});

test('a late sale is shown beside its shift, and a reprint of the Z differs only in saying so', async () => {
  const { hub, owner, burger, fries, tillA, open, sell, close, replay } = await cafeWithShifts();
  const printer = await plugIn(owner, { role: 'receipt', paperWidth: 57 });
  const start = Date.now() + MINUTE;
  hub.setTime(start);
  const id = await open(tillA, 100);
  await sell(burger, tillA);
  hub.passTime(30 * MINUTE);
  const z = await close(id, 111);
  await owner.post(`/shifts/${id}/print`, {});
  const next = await open(tillA, 100);
  hub.passTime(30 * MINUTE);

  await replay(fries, 'A1', start + 10 * MINUTE);
  await replay(fries, 'A2', start + 40 * MINUTE);
  await replay(fries, 'B1', start + 10 * MINUTE);
  await printed(owner, printer);
  await owner.post('/settings/store-setting', { storeName: 'Renamed', timeZone: 'Asia/Tokyo' });

  const after = await owner.get(`/shifts/${id}`);
  expect({ ...after, late: null }).toEqual(z);
  expect(after.late).toMatchObject({ invoiceNos: ['A-000002'], expected: 111, overShort: 0 });
  expect(await owner.get('/shifts')).toMatchObject({
    shifts: [{ latePayments: 0 }, { overShort: 3, latePayments: 1, overShortWithLate: 0 }],
    outside: 1,
  });
  expect(await owner.get(`/shifts/${next}`)).toMatchObject({ drawer: { expected: 103 } });

  await owner.post(`/shifts/${id}/print`, {});
  await printed(owner, printer);
  const [first = '', second = ''] = printer.texts().filter((text) => text.includes('Z REPORT'));
  expect(first).toMatch(/Expected +108\.00\nCounted +111\.00\nOver +\$3\.00/);
  expect(first).not.toContain('REPRINT');
  expect(second.replace(/^.*REPRINT.*\n/, '')).toBe(first);
});

test('a change of currency in mid-shift mixes nothing', async () => {
  const { owner, burger, tillA, open, sell, close } = await cafeWithShifts();
  const id = await open(tillA, 10);
  await sell(burger, tillA);
  await owner.post('/settings/store-setting', { currency: 'KWD' });
  await sell(burger, tillA);
  expect(await close(id, 18)).toMatchObject({
    drawer: { overShort: 0 },
    takings: [
      { currency: 'USD', totals: { total: 8 } },
      { currency: 'KWD', totals: { total: 8 }, cash: { payments: 8 } },
    ],
  });
});

test('each opening of a drawer with no sale is in the audit log', async () => {
  const { owner, tillA: tillId, open } = await cafeWithShifts();
  await expect(owner.post('/drawer/open', { tillId, reason: 'Change' })).rejects.toThrow('409');
  const printer = await plugIn(owner, { role: 'receipt' });
  await owner.post('/drawer/open', { tillId, reason: 'Change' });
  await owner.post(`/shifts/${await open(tillId, 0)}/cash`, {
    tillId,
    direction: 'in',
    amount: 5,
    reason: 'Coins',
  });
  await expect.poll(() => printer.mechanics().drawerPulses).toBe(2);
  expect(await owner.get('/audit?kind=drawer')).toMatchObject([
    { subject: 'Till A', reason: 'Coins' },
    { subject: 'Till A', reason: 'Change' },
  ]);
});

test('with shifts off nothing is entered, but a shift left open still gets its sales', async () => {
  const { owner, burger, tillA, tillB, open, sell, close } = await cafeWithShifts();
  const id = await open(tillA, 0);
  await owner.post('/settings/house-rules', { shifts: 'off' });
  await sell(burger, tillA);
  await sell(burger, tillB);
  expect(await close(id, 8)).toMatchObject({ drawer: { overShort: 0 } });
  await sell(burger, tillA);
  expect(await owner.get('/shifts')).toMatchObject({ outside: 0 });
});

test('a Z reaches the cloud, which cannot close a shift, and a sale handed in there still finds its shift', async () => {
  const { hub, atHub, inCloud, burger, fries, inStep, expectEqual } = await openLinkedCafe();
  const { tillA, open, sell, close, replay } = await withShifts(atHub);
  const id = await open(tillA, 20);
  await sell(burger, tillA);
  await inStep();
  await expect(close(id, 28, {}, inCloud)).rejects.toThrow('409');
  await replay(fries, 'A1', Date.now(), inCloud);
  await inStep();
  hub.passTime(MINUTE);
  const z = await close(id, 31);
  expect(z.drawer.overShort).toBe(0);
  await expectEqual();
  expect(await inCloud.get(`/shifts/${id}`)).toEqual(z);
});
