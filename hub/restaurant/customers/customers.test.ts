import { expect, test } from 'vitest';
import type { Client, Json } from '#tests/support/client.ts';
import { openCafe, openRestaurant } from '#tests/support/restaurant.ts';

const ZOE = {
  phone: '(055) 501-0100',
  name: 'Zoë Müller',
  email: 'Zoe@example.com',
  gender: 'female',
  birthDate: '1990-04-03',
};

async function namesFound(client: Client, filter: string): Promise<string[]> {
  const { customers } = await client.get(`/customers?filter=${encodeURIComponent(filter)}`);
  return customers.map((customer: Json) => customer.name);
}

test('a phone is one customer however it is punctuated, and its leading zero counts', async () => {
  const { hub, owner } = await openRestaurant();
  hub.setTime('2026-03-01T12:00:00Z');
  await owner.post('/customers/add', ZOE);

  expect(await owner.get('/customers/0555010100')).toEqual({
    customer_id: ZOE.phone,
    phone: ZOE.phone,
    name: ZOE.name,
    email: ZOE.email,
    gender: 'female',
    birth_date: '1990-04-03',
    created_at: '2026-03-01T12:00:00.000Z',
    updated_at: '2026-03-01T12:00:00.000Z',
  });
  expect((await owner.get(`/customers/${encodeURIComponent('055/501 0100')}`)).name).toBe(ZOE.name);
  expect((await owner.try('POST', '/customers/add', { phone: '055.501.0100', name: 'Twin' })).status).toBe(
    409,
  );
  expect((await owner.try('GET', '/customers/555010100')).status).toBe(404);
});

test('a mistake in the customer form is named, and nobody is added', async () => {
  const { owner } = await openRestaurant();
  const mistakes: [object, string][] = [
    [{ phone: ' ' }, "Please Provide Customer's Phone!"],
    [{ phone: 'call me' }, 'Please provide valid phone no.!'],
    [{ phone: '1'.repeat(21) }, 'Please provide valid phone no.!'],
    [{ name: undefined }, "Please Provide Customer's Name!"],
    [{ email: 'zoe@' }, 'Please Provide Valid Email!'],
    [{ birthDate: '1990-02-30' }, 'A birth date must be a date, as 1990-04-03.'],
  ];
  for (const [mistake, message] of mistakes)
    expect(await owner.try('POST', '/customers/add', { ...ZOE, ...mistake })).toMatchObject({
      status: 400,
      body: { message },
    });
  expect((await owner.get('/customers')).totalCustomers).toBe(0);
});

test("a birth date may be today on the store's calendar, but not tomorrow", async () => {
  const { hub, owner } = await openRestaurant({ timeZone: 'Pacific/Auckland' });
  // Half past midnight on 2 March in Auckland, before its business day has turned.
  hub.setTime('2026-03-01T11:30:00Z');
  const tomorrow = { ...ZOE, birthDate: '2026-03-03' };
  const refusal = '400: A birth date cannot be in the future.';

  await expect(owner.post('/customers/add', tomorrow)).rejects.toThrow(refusal);
  await owner.post('/customers/add', { ...ZOE, birthDate: '2026-03-02' });
  await expect(owner.post('/customers/0555010100/update', tomorrow)).rejects.toThrow(refusal);
});

test('search ignores case, accents and phone punctuation, and has no wildcards', async () => {
  const { owner } = await openRestaurant();
  await owner.post('/customers/add', ZOE);
  const others = ['100% Juice', 'Snake_Bar', 'Back\\Room', 'Søren Straße', 'Οδυσσέας', 'Işık O’Neil', '山田'];
  for (const [index, name] of others.entries())
    await owner.post('/customers/add', { name, phone: `77${index}` });

  const searches = {
    'ZOE  MULLER': [ZOE.name],
    müll: [ZOE.name],
    'zoe@EXAMPLE': [ZOE.name],
    '5550101': [ZOE.name],
    '05-55 01': [ZOE.name],
    'muller (055': [],
    '%': ['100% Juice'],
    _: ['Snake_Bar'],
    '\\': ['Back\\Room'],
    '-': [ZOE.name],
    'soren strasse': ['Søren Straße'],
    ΟΔΥΣ: ['Οδυσσέας'],
    "isik o'neil": ['Işık O’Neil'],
    田: ['山田'],
  };
  const found: Record<string, string[]> = {};
  for (const filter of Object.keys(searches)) found[filter] = await namesFound(owner, filter);
  expect(found).toEqual(searches);
});

test('customers come ten to a page, newest first', async () => {
  const { owner } = await openRestaurant();
  for (let n = 1; n <= 12; n++) await owner.post('/customers/add', { name: `Guest ${n}`, phone: `${n}` });

  expect(await owner.get('/customers?page=2&filter=')).toMatchObject({
    customers: [{ name: 'Guest 2' }, { name: 'Guest 1' }],
    currentPage: 2,
    totalPages: 2,
    totalCustomers: 12,
  });
  expect(await owner.get('/customers?perPage=3&filter=guest+1')).toMatchObject({
    customers: [{ name: 'Guest 12' }, { name: 'Guest 11' }, { name: 'Guest 10' }],
    totalPages: 2,
    totalCustomers: 4,
  });
  expect((await owner.get('/customers?page=3')).customers).toEqual([]);
  expect((await owner.try('GET', '/customers?page=0')).status).toBe(400);
});

test('saving the same details is no edit, and a real edit keeps the phone and what it leaves out', async () => {
  const { hub, owner } = await openRestaurant();
  hub.setTime('2026-03-01T12:00:00Z');
  await owner.post('/customers/add', ZOE);
  const before = await owner.get('/customers/0555010100');
  hub.setTime('2026-03-02T12:00:00Z');

  await owner.post('/customers/0555010100/update', ZOE);
  expect(await owner.get('/customers/0555010100')).toEqual(before);

  await owner.post('/customers/0555010100/update', { phone: '999', name: 'Zoë Brandt', gender: '' });
  expect(await owner.get('/customers/0555010100')).toEqual({
    ...before,
    name: 'Zoë Brandt',
    gender: null,
    updated_at: '2026-03-02T12:00:00.000Z',
  });
  expect(await namesFound(owner, 'muller')).toEqual([]);
  expect(await namesFound(owner, 'brandt')).toEqual(['Zoë Brandt']);
  expect(await namesFound(owner, 'zoe@')).toEqual(['Zoë Brandt']);
});

test('deleting a customer erases who they were, keeps their invoice and frees their phone', async () => {
  const { owner, fries, inDatabase } = await openCafe();
  const { id } = await owner.post('/customers/add', ZOE);
  const { orderId } = await owner.send([fries], { customerType: 'CUSTOMER', customerId: ZOE.phone });
  await owner.pay([orderId]);
  expect(await owner.get('/invoices?type=today')).toMatchObject([{ total: 3, name: ZOE.name }]);

  await owner.delete('/customers/0555010100/delete');
  expect((await owner.try('GET', '/customers/0555010100')).status).toBe(404);
  expect((await owner.get('/customers')).totalCustomers).toBe(0);
  const left = [await inDatabase((db) => db.get('customers', id)), await owner.openOrders()];
  expect(JSON.stringify(left)).not.toMatch(/zo[eë]|501-0100|0555010100|female|1990-04/i);

  await owner.post('/customers/add', { phone: ZOE.phone, name: 'Next Holder' });
  expect(await owner.get('/invoices?type=today')).toMatchObject([
    { total: 3, name: null, customer_id: null },
  ]);
});

test('two rounds are one visit, and spend is net of credit notes with each currency apart', async () => {
  const { hub, owner, burger, fries } = await openCafe({ timeZone: 'UTC' });
  await owner.post('/customers/add', ZOE);
  await owner.post('/customers/add', { phone: '0777000111', name: 'Never Came' });
  const order = async (line: string) =>
    (await owner.send([line], { customerType: 'CUSTOMER', customerId: ZOE.phone })).orderId;

  hub.setTime('2026-03-01T20:00:00Z');
  const rounds = [await order(burger), await order(fries), await order(fries)];
  await owner.pay(rounds);
  for (const orderId of rounds.slice(1)) await owner.post('/orders/cancel', { orderIds: [orderId] });
  await owner.pay([await order(fries)]);
  hub.setTime('2026-03-03T01:30:00Z');
  await owner.post('/settings/store-setting', { currency: 'JPY' });
  await owner.pay([await order(burger)]);
  hub.setTime('2026-03-05T12:00:00Z');
  await owner.post('/orders/cancel', { orderIds: [await order(fries)] });

  expect((await owner.get('/customers')).customers).toMatchObject([
    { name: 'Never Came', visits: 0, last_visit_day: null, spend: [] },
    {
      visits: 2,
      last_visit_day: '2026-03-02',
      spend: [
        { currency: 'JPY', total: 8 },
        { currency: 'USD', total: 11 },
      ],
    },
  ]);
});

test('every page of a search gives the same total, even for customers added in one instant', async () => {
  const { hub, owner } = await openRestaurant();
  hub.setTime(Date.now());
  for (const [n, name] of ['Ana', 'Bo', 'Anand', 'Dana', 'Hana', 'Cy', 'Lana'].entries())
    await owner.post('/customers/add', { phone: `055500${n}`, name });
  const pages = [];
  for (const page of [1, 2, 3, 4])
    pages.push(await owner.get(`/customers?filter=ana&perPage=2&page=${page}`));
  expect(pages.map((page) => [page.customers.length, page.totalCustomers])).toEqual([
    [2, 5],
    [2, 5],
    [1, 5],
    [0, 5],
  ]);
});
