import { expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { conflictsAt, linkEmptyHub, openLinkedCafe } from '#tests/support/linked.ts';
import { orderOf, type Owner } from '#tests/support/owner.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const THREE_WAYS = { by: 'even', ways: 3 };

/** A party's bill, as a till would work it. */
async function billOf(till: Owner, ...rounds: Json[]) {
  const orderIds: string[] = rounds.map(({ orderId }) => orderId);
  const [cash, card] = (await till.get('/orders/init')).paymentTypes.map(({ id }: Json) => id);
  const summary = () => till.post('/orders/complete-order-payment-summary', { orderIds });
  const shares = async (): Promise<Json[]> => (await summary()).orders[0]?.shares ?? [];
  return {
    ...{ orderIds, cash, card, summary, shares },
    async split(plan: object) {
      await till.post('/bills/split', { orderIds, plan });
      return shares();
    },
    pay: (share: Json, payment: object = {}) =>
      till.post('/bills/pay', {
        orderIds,
        shareId: share.id,
        due: share.left.total,
        paymentTypeId: card,
        ...payment,
      }),
  };
}

const totalsOf = (bills: Json[]) => bills.map(({ total }) => total);
const addPie = async (owner: Owner) =>
  (await owner.addItem({ title: 'Pie', price: 10.05, taxId: await owner.addTax('Tax', 5, 'exclusive') })).id;

test('10.00 split three ways makes three invoices with no gap, and the last pays the order', async () => {
  const { owner, burger, water, atTable } = await openCafe();
  const round = await owner.send([burger, water], atTable);
  const bill = await billOf(owner, round);
  const [first, second, third] = await bill.split(THREE_WAYS);
  expect(totalsOf([first, second, third])).toEqual([3.34, 3.33, 3.33]);

  expect(await bill.pay(third)).toMatchObject({ invoiceId: third.id, invoiceNo: 'A-000001', left: 0 });
  expect((await owner.get('/reports?type=today')).revenueTotal).toBe(3.33);
  await bill.pay(first);
  expect(await owner.openOrder(round.orderId)).toMatchObject({ payment_status: 'pending', invoice_id: null });
  expect((await bill.pay(second)).invoiceNo).toBe('A-000003');

  expect(await owner.openOrder(round.orderId)).toMatchObject({
    payment_status: 'paid',
    invoice_id: second.id,
  });
  expect(await owner.get(`/invoices/${first.id}/receipt`)).toMatchObject({
    share: { number: 1, outOf: 3 },
    lines: [{ title: 'Burger', amount: 2.67, partOf: 1 }, { amount: 0.67 }],
  });
  expect((await owner.post('/invoices/orders', { orderIds: bill.orderIds })).total).toBe(10);
  expect(await owner.get(`/invoices/search?q=${round.orderId}`)).toHaveLength(3);
});

test('two rounds of 10.05 with 5% are taxed 0.51 and 0.50, and stay so once one has paid', async () => {
  const { owner, atTable } = await openCafe();
  const pie = await addPie(owner);
  const rounds = [await owner.send([pie], atTable), await owner.send([pie], atTable)];
  const bill = await billOf(owner, ...rounds);
  const { id } = (await owner.openOrder(rounds[0].orderId)).items[0];
  const shares = await bill.split({ by: 'item', shares: [[{ id, quantity: 1 }]] });
  expect(shares.map((share) => share.tax_total)).toEqual([0.51, 0.5]);

  await bill.pay(shares[1]);
  expect((await owner.openOrders()).map((order) => order.payment_status)).toEqual(['pending', 'paid']);
  await owner.post('/bills/join', { orderIds: bill.orderIds });
  expect((await owner.pay(bill.orderIds)).total).toBe(10.56);
});

test('part of a quantity, a shared dish and seats are split as asked, and bad plans are refused', async () => {
  const { owner, burger, fries, water, atTable } = await openCafe();
  const round = await owner.send(
    [{ id: burger, seat: 4 }, { id: water, quantity: 3, seat: 1 }, fries],
    atTable,
  );
  const bill = await billOf(owner, round);
  const [, waters, chips] = (await owner.openOrder(round.orderId)).items.map(({ id }: Json) => ({
    id,
    quantity: 1,
  }));

  expect(totalsOf(await bill.split({ by: 'item', shares: [[waters, chips], [chips]] }))).toEqual([
    3.5, 1.5, 12,
  ]);
  expect(await bill.split({ by: 'seat' })).toMatchObject([
    { seat: 1, total: 7.5 },
    { seat: 4, total: 9.5 },
  ]);
  await expect(bill.split({ by: 'even', ways: 1 })).rejects.toThrow('400: A bill can be split 2 to 50 ways');
  await expect(bill.split({ by: 'item', shares: [[]] })).rejects.toThrow('400: That puts everything on one');
  await expect(bill.split({ by: 'item', shares: [[{ id: 'x', quantity: 1 }]] })).rejects.toThrow('not among');

  const voidFries = () => owner.post(`/orders/update-status/${chips.id}`, { status: 'cancelled' });
  await expect(voidFries()).rejects.toThrow('409: The bill for token 1 is split');
  await owner.post('/bills/join', { orderIds: bill.orderIds });
  await voidFries();
  expect((await bill.summary()).total).toBe(14);
});

test('one bill takes card and cash, with a tip, and only the cash that settles it is rounded', async () => {
  const { owner, atTable } = await openCafe();
  await owner.post('/settings/house-rules', { cashRounding: 0.05 });
  const { id } = await owner.addItem({ title: 'Stew', price: 24.69 });
  const { orderIds, cash, card } = await billOf(owner, await owner.send([id], atTable));
  const pay = (payment: object) => owner.post('/bills/pay', { orderIds, ...payment });

  await expect(pay({ due: 24.69, amount: 25 })).rejects.toThrow('400: Only $24.69 is left');
  await expect(pay({ due: 24.69, amount: 0 })).rejects.toThrow('400: A payment must be more');
  await expect(pay({ due: 24.69, amount: 5, tendered: 6, paymentTypeId: card })).rejects.toThrow('no change');
  await pay({ due: 24.69, amount: 5, tip: 1.5, paymentTypeId: card });
  expect(await pay({ due: 19.69, amount: 5.01, tendered: 10, paymentTypeId: cash })).toMatchObject({
    invoiceId: null,
    change: 4.99,
    left: 14.68,
  });
  expect(await owner.get('/invoices')).toEqual([]);
  expect(await owner.post('/bills/read', { orderIds })).toMatchObject({
    invoiceNo: null,
    total: 24.69,
    due: 14.68,
  });

  const { invoiceId, change } = await pay({ due: 14.68, tendered: 20, paymentTypeId: cash });
  expect(change).toBe(5.3);
  const { total, payments } = await owner.get(`/invoices/${invoiceId}/receipt`);
  expect([total, ...payments]).toEqual([
    24.69,
    { title: 'Card', kind: 'card', amount: 5, tip: 1.5, tendered: 6.5, change: 0 },
    { title: 'Cash', kind: 'cash', amount: 5.01, tendered: 10, change: 4.99 },
    { title: 'Cash', kind: 'cash', amount: 14.68, rounding: 0.02, tendered: 20, change: 5.3 },
  ]);
  expect((await owner.get('/reports?type=today')).revenueTotal).toBe(24.69);
});

test('at the counter, 14.68 is 14.70 in cash and 14.68 by card', async () => {
  const { owner } = await openCafe();
  await owner.post('/settings/house-rules', { cashRounding: 0.05 });
  const { id } = await owner.addItem({ title: 'Stew', price: 14.68 });
  const tendered = [];
  for (const { id: paymentTypeId } of (await owner.get('/orders/init')).paymentTypes.slice(0, 2)) {
    const sale = orderOf([id], { netTotal: 14.68, taxTotal: 0, total: 14.68, paymentTypeId });
    const { invoiceId } = await owner.post('/pos/create-order-and-invoice', sale);
    tendered.push((await owner.get(`/invoices/${invoiceId}/receipt`)).payments[0].tendered);
  }
  expect(tendered).toEqual([14.7, 14.68]);
});

test('Pay & Complete charges only what is left: half a share, the unpaid shares and a later round', async () => {
  const { owner, burger, water, fries, atTable } = await openCafe();
  const bill = await billOf(owner, await owner.send([burger, water], atTable));
  const [first, second] = await bill.split({ by: 'even', ways: 4 });
  await bill.pay(first);
  await bill.pay(second, { amount: 1 });
  const orderIds = [...bill.orderIds, (await owner.send([fries], atTable)).orderId];
  await owner.post('/orders/deliver-all', { orderIds });

  const paid = await owner.pay(orderIds, { tendered: 20, tip: 2 }, '/orders/complete-and-pay-order');
  expect(paid).toMatchObject({ total: 9.5, change: 8.5, invoiceNo: 'A-000003' });
  expect(totalsOf(await owner.get('/invoices'))).toEqual([8, 2.5, 2.5]);
  expect(await owner.get('/orders')).toEqual([]);
});

test('a bill that changed is refused though its total is the same, but not for the kitchen’s progress', async () => {
  const { owner, burger, fries, atTable } = await openCafe();
  const bill = await billOf(owner, await owner.send([burger], atTable));
  const { orderIds } = bill;
  const { mark: seen } = await bill.summary();
  const later = await owner.send([fries], atTable);

  await expect(owner.pay(orderIds, { seen })).rejects.toThrow('409: This bill has changed');
  await expect(owner.post('/bills/pay', { orderIds, due: 8, seen })).rejects.toThrow(
    '409: This bill has changed',
  );
  await expect(owner.post('/bills/split', { orderIds, plan: THREE_WAYS, seen })).rejects.toThrow('409');
  const fresh = (await bill.summary()).mark;
  await owner.setItems(later.orderId, 'preparing');
  expect((await owner.pay(orderIds, { seen: fresh })).total).toBe(8);
});

test('two tills paying towards one share make one payment, and so does a retry', async () => {
  const { owner, burger, water, atTable } = await openCafe();
  const bill = await billOf(owner, await owner.send([burger, water], atTable));
  const [share] = await bill.split(THREE_WAYS);
  const payment = { orderIds: bill.orderIds, shareId: share.id, due: 3.34, amount: 1 };
  const tills = [owner, await owner.addStaff(['POS'])];
  const answers = await Promise.all(tills.map((till) => till.try('POST', '/bills/pay', payment)));
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);

  const retry = () =>
    owner.try('POST', '/bills/pay', { ...payment, due: 2.34 }, { 'idempotency-key': 'once' });
  expect([(await retry()).body.left, (await retry()).body.left]).toEqual([1.34, 1.34]);
  expect((await bill.shares())[0].payments).toHaveLength(2);
});

test('a manager gives back a payment taken by mistake, once, and the bill can be changed again', async () => {
  const { owner, burger, atTable } = await openCafe();
  const bill = await billOf(owner, await owner.send([burger], atTable));
  await owner.post('/bills/pay', { orderIds: bill.orderIds, due: 8, amount: 5, tip: 1 });
  const reverse = `/bills/payments/${(await bill.shares())[0].payments[0].id}/reverse`;

  expect((await (await owner.addStaff(['POS'])).try('POST', reverse, {})).status).toBe(403);
  expect((await owner.post(reverse, { reason: 'Wrong table' })).message).toBe('Give back $6.00.');
  await expect(owner.post(reverse, {})).rejects.toThrow('409: That payment has already been given back');
  expect([await bill.shares(), (await bill.summary()).total]).toEqual([[], 8]);
  expect(await owner.get('/audit?kind=refund')).toMatchObject([{ amount: 6, reason: 'Wrong table' }]);
});

test('a party that walks out of a part-paid split is invoiced for what it paid, and the rest written off', async () => {
  const { owner, atTable } = await openCafe();
  const bill = await billOf(owner, await owner.send([{ id: await addPie(owner), quantity: 2 }], atTable));
  const [first, second] = await bill.split(THREE_WAYS);
  await bill.pay(first);
  await bill.pay(second, { amount: 2 });

  const walkOut = { orderIds: bill.orderIds, reason: 'Walked out', total: 12.07 };
  expect((await owner.post('/orders/write-off', walkOut)).amount).toBe(12.07);
  expect([totalsOf(await owner.get('/invoices')), await owner.get('/orders')]).toEqual([[2, 7.04], []]);
  const refund = await owner.try('POST', `/invoices/${second.id}/refund`, { reason: 'Sorry', amount: 2.01 });
  expect(refund.status).toBe(409);
});

test('a large party pays the service charge on every round, taxed, until staff take it off', async () => {
  const { owner, burger, atTable } = await openCafe();
  await owner.post('/settings/house-rules', { serviceRate: 12.5, serviceFromGuests: 6 });
  const small = { ...atTable, tableId: await owner.addTable('G2'), guests: 5 };
  for (const details of [small, { guests: 6 }])
    expect((await owner.pay([(await owner.send([burger], details)).orderId])).total).toBe(8);

  const first = await owner.send([await addPie(owner)], { ...atTable, guests: 6 });
  const { orderIds, summary } = await billOf(owner, first, await owner.send([burger], atTable));
  const charged = { service: 2.26, subtotal: 20.31, taxTotal: 0.57, total: 20.88 };
  expect(await owner.post('/bills/read', { orderIds })).toMatchObject(charged);
  await owner.post('/bills/service-charge', { orderIds, charged: false });
  expect((await summary()).total).toBe(18.55);
  expect(await owner.get('/audit?kind=discount')).toMatchObject([{ amount: 2.26 }]);
  await owner.post('/bills/service-charge', { orderIds, charged: true });
  expect(await owner.get(`/invoices/${(await owner.pay(orderIds)).invoiceId}/receipt`)).toMatchObject(
    charged,
  );
});

test('shares reach the cloud with no word of paying twice; one paid on a lost hub as well is flagged', async () => {
  const { atHub, inCloud, internet, burger, water, atTable, expectEqual } = await openLinkedCafe();
  const paid = await billOf(atHub, await atHub.send([burger, water], atTable));
  for (const share of await paid.split(THREE_WAYS)) {
    await paid.pay(share);
    await expectEqual();
  }
  const open = await billOf(atHub, await atHub.send([burger], atTable));
  const [share] = await open.split(THREE_WAYS);
  await expectEqual();
  expect([await conflictsAt(inCloud), (await inCloud.get('/reports?type=today')).revenueTotal]).toEqual([
    [],
    10,
  ]);
  await expect(inCloud.post('/bills/join', { orderIds: open.orderIds })).rejects.toThrow('409');

  internet.cut();
  await open.pay(share);
  const { atHub: atNew } = await linkEmptyHub(inCloud);
  await atNew.pay(open.orderIds);
  internet.mend();
  await expect.poll(() => conflictsAt(atNew)).toContainEqual(expect.stringContaining('Part of token 2'));
});
