import { expect, test } from 'vitest';
import { addCustomer } from '#restaurant/customers/edit-customer.ts';
import type { Client, Json } from '#tests/support/client.ts';
import type { Line, Owner } from '#tests/support/owner.ts';
import { orderOf } from '#tests/support/owner.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const DAY = 24 * 60 * 60 * 1000;

async function sell(owner: Owner, lines: Line[], phone?: string) {
  const order = await owner.send(lines, phone ? { customerType: 'CUSTOMER', customerId: phone } : {});
  return { ...order, ...(await owner.pay([order.orderId])) };
}

async function numbersAt(client: Client, path: string): Promise<number[]> {
  return (await client.get(path)).map((invoice: Json) => Number(invoice.invoice_no.slice(2)));
}

const found = (client: Client, text: string, more = '') =>
  numbersAt(client, `/invoices/search?q=${encodeURIComponent(text)}${more}`);

test("a day's invoices come in pages, newest first, each with its own table, tokens and credit", async () => {
  const { hub, owner, burger, fries, atTable } = await openCafe();
  hub.setTime(Date.now());
  const rounds = [await owner.send([burger], atTable), await owner.send([fries, burger], atTable)];
  await owner.pay(rounds.map((round) => round.orderId));
  await owner.post('/orders/cancel', { orderIds: [(await sell(owner, [fries])).orderId] });
  await sell(owner, [burger]);

  expect(await owner.get('/invoices')).toMatchObject([
    { total: 8, credited: 0, table_title: null, customer_type: 'WALKIN', orders: [{ token_no: 4 }] },
    { total: 3, credited: 3, orders: [{ token_no: 3 }] },
    {
      total: 19,
      credited: 0,
      table_title: 'G1',
      floor: 'Garden',
      orders: [{ token_no: 1 }, { token_no: 2 }],
    },
  ]);
  expect(await numbersAt(owner, '/invoices?perPage=2')).toEqual([3, 2]);
  expect(await numbersAt(owner, '/invoices?perPage=2&page=2')).toEqual([1]);
  expect(await numbersAt(owner, '/invoices?perPage=2&page=3')).toEqual([]);
  for (const query of ['perPage=1001', 'page=0', 'page=two'])
    expect((await owner.try('GET', `/invoices?${query}`)).status).toBe(400);
});

test('an invoice is found by its number in any spelling, its ids, its token or its credit note', async () => {
  const { hub, owner, fries, tenantId } = await openCafe();
  await owner.post('/customers/add', { phone: '0555010122', name: 'Test Guest' });
  const first = await sell(owner, [fries], '0555010122');
  await sell(owner, [fries]);
  hub.passTime(2 * DAY);
  await sell(owner, [fries]);
  const last = await sell(owner, [fries]);
  await owner.post('/orders/cancel', { orderIds: [last.orderId] });

  for (const spelling of ['3', '#3', '000003', 'a3', 'A 3', 'A-000003', ' a-03 '])
    expect(await found(owner, spelling)).toEqual([3]);
  for (const id of [first.invoiceId, first.orderId]) expect(await found(owner, id)).toEqual([1]);
  expect(await found(owner, 'cn-a-1')).toEqual([4]);
  // Invoice 2 itself, then the other day's token 2, and not the guest whose phone has a 2 in it.
  expect(await found(owner, '2')).toEqual([2, 4]);
  expect(await found(owner, '2', '&perPage=1&page=2')).toEqual([4]);
  for (const nothing of ['', ' ', 'B-3', '5', '0', '9999999999999999999999', '\0'])
    expect(await found(owner, nothing)).toEqual([]);

  await hub.engine.kysely
    .updateTable('tenants')
    .set({ invoiceSeries: 'B' })
    .where('id', '=', tenantId)
    .execute();
  await sell(owner, [fries]);
  expect(await owner.get('/invoices/search?q=01')).toMatchObject([
    { invoice_no: 'B-000001' },
    { invoice_no: 'A-000001' },
  ]);
});

test("a customer's name or phone finds their invoices, signs stay text, and an erased customer is not found", async () => {
  const { owner, fries } = await openCafe();
  await owner.post('/customers/add', { phone: '(055) 501-0100', name: 'Zoë Müller' });
  await owner.post('/customers/add', { phone: '0777000111', name: `100% <script>"O'Neil"` });
  for (const phone of ['0555010100', '0777000111', '0555010100', undefined])
    await sell(owner, [fries], phone);

  for (const text of ['zoe mul', '055-501', '0100']) expect(await found(owner, text)).toEqual([3, 1]);
  for (const text of ['%', '<script>', `"o'`]) expect(await found(owner, text)).toEqual([2]);
  expect(await found(owner, '_')).toEqual([]);
  await owner.delete('/customers/0555010100/delete');
  expect(await found(owner, 'zoe')).toEqual([]);
});

test('a name that hundreds share finds all of their invoices, however old', async () => {
  const { hub, owner, fries, inDatabase } = await openCafe();
  await inDatabase(async (db) => {
    for (let n = 0; n < 250; n++) await addCustomer(db, { phone: `0555000${n}`, name: 'Test Singh' });
  });
  await owner.post('/customers/add', { phone: '0777000111', name: 'Test Other' });
  await sell(owner, [fries], '05550000');
  hub.passTime(20 * DAY);
  for (const phone of ['0555000249', '0777000111', '0555000100']) await sell(owner, [fries], phone);

  expect(await found(owner, 'singh', '&perPage=2')).toEqual([4, 2]);
  expect(await found(owner, 'singh', '&perPage=2&page=2')).toEqual([1]);
});

test('orders are given as they were invoiced, after a price change and a credit note', async () => {
  const { owner } = await openCafe();
  const taxId = await owner.addTax('Sales tax', 5, 'exclusive');
  const { id: tea } = await owner.addItem({ title: 'Tea', price: 10.05, taxId });
  const orderIds = [(await owner.send([tea])).orderId, (await owner.send([tea])).orderId];
  expect(await owner.try('POST', '/invoices/orders', { orderIds })).toMatchObject({
    status: 409,
    body: { message: 'Token 1 has no invoice.' },
  });
  await owner.pay(orderIds);
  await owner.post(`/menu-items/update/${tea}`, { title: 'Green Tea', price: 20 });
  await owner.post('/orders/cancel', { orderIds: [orderIds[0]] });

  expect(await owner.post('/invoices/orders', { orderIds })).toMatchObject({
    subtotal: 20.1,
    taxTotal: 1.01,
    total: 21.11,
    orders: [
      { total: 10.56, items: [{ item_title: 'Tea', price: 10.05 }] },
      { total: 10.55, items: [{ item_title: 'Tea', price: 10.05 }] },
    ],
  });
  expect(await owner.post('/invoices/orders', { orderIds: [orderIds[1]] })).toMatchObject({ taxTotal: 0.5 });
  expect((await owner.try('POST', '/invoices/orders', { orderIds: ['nothing'] })).status).toBe(404);
  expect(await owner.get('/invoices/init')).toMatchObject({
    storeSettings: { store_name: 'Test Kitchen' },
    printSettings: { page_format: 80 },
  });
});

test('a list that asks for no page holds every invoice once, however many were issued at one instant', async () => {
  const { hub, owner, fries } = await openCafe();
  hub.passTime(0);
  const sale = orderOf([fries], { netTotal: 3, taxTotal: 0, total: 3 });
  await Promise.all(Array.from({ length: 120 }, () => owner.post('/pos/create-order-and-invoice', sale)));
  const all = await numbersAt(owner, '/invoices');
  expect(all).toEqual(Array.from({ length: 120 }, (_, n) => 120 - n));
  expect(await numbersAt(owner, '/invoices?perPage=55&page=2')).toEqual(all.slice(55, 110));
});
