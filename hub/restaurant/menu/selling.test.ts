import { expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { orderOf, type Line, type Owner } from '#tests/support/owner.ts';
import { openCafe } from '#tests/support/restaurant.ts';

async function billFor(owner: Owner, lines: Line[], details?: object) {
  const { orderId } = await owner.send(lines, details);
  return owner.post('/orders/complete-order-payment-summary', { orderIds: [orderId] });
}

async function refusalOf(owner: Owner, path: string, body: object) {
  const { status, body: reply } = await owner.try('POST', path, body);
  expect(status).toBe(400);
  return reply.message;
}

const refusedLine = (owner: Owner, line: Line) => refusalOf(owner, '/pos/create-order', orderOf([line]));

test('105.00 including two taxes of 2.5% holds 2.50 of each, also after an older program has saved the item', async () => {
  const { owner } = await openCafe();
  const taxIds = [await owner.addTax('CGST', 2.5, 'inclusive'), await owner.addTax('SGST', 2.5, 'inclusive')];
  const { id } = await owner.addItem({ title: 'Thali', price: 105, taxIds: [...taxIds, ...taxIds] });
  await owner.post(`/menu-items/update/${id}`, { title: 'Thali', price: 105, taxId: taxIds[0] });

  const { taxes, ...bill } = await billFor(owner, [id]);
  expect(bill).toMatchObject({ subtotal: 100, taxTotal: 5, total: 105 });
  expect(taxes.map(({ title, amount }: Json) => `${title} ${amount}`)).toEqual(['CGST 2.5', 'SGST 2.5']);
});

test('tax follows the type of the order, and a sale made out of reach is held against the right one', async () => {
  const { owner, atTable } = await openCafe();
  const [full, low] = [
    await owner.addTax('Full', 20, 'exclusive'),
    await owner.addTax('Low', 5, 'exclusive'),
  ];
  const pie = { title: 'Pie', price: 10 };
  const { id } = await owner.addItem({ ...pie, taxId: full, takeawayTaxIds: [], deliveryTaxIds: [low] });
  await owner.post(`/menu-items/update/${id}`, pie);

  expect((await billFor(owner, [id], atTable)).total).toBe(12);
  expect((await billFor(owner, [id])).total).toBe(10);
  expect((await billFor(owner, [id], { deliveryType: 'delivery', deliveryAddress: 'Here' })).total).toBe(
    10.5,
  );
  await owner.replay(id);
  expect(await owner.get('/offline-sales/to-check')).toEqual([]);

  await owner.post(`/menu-items/update/${id}`, { ...pie, takeawayTaxIds: null });
  await owner.replay(id);
  expect(await owner.get('/offline-sales/to-check')).toMatchObject([
    { differences: ['Pie was sold with no tax; the menu says 20% added.'] },
  ]);
  expect(JSON.stringify(await owner.get('/audit'))).toContain('Takeaway taxes: none → as usual');
  expect(await refusalOf(owner, `/menu-items/update/${id}`, { ...pie, deliveryTaxIds: ['gone'] })).toMatch(
    /^Tax not found/,
  );
});

test('an order keeps the allergens that its dish had when it was sold, live or out of reach', async () => {
  const { owner } = await openCafe();
  const satay = { title: 'Satay', price: 7 };
  const { id } = await owner.addItem({ ...satay, allergens: ['soy', 'peanuts', 'soy'] });
  await owner.post(`/menu-items/update/${id}`, satay);
  await owner.send([{ id, allergens: [] }]);
  await owner.replay(id);
  await owner.post(`/menu-items/update/${id}`, { ...satay, allergens: [] });

  const sold = (await owner.openOrders()).map(({ items }) => items[0].allergens.join());
  expect(sold).toEqual(['peanuts,soy', 'peanuts,soy']);
  expect(await refusalOf(owner, '/menu-items/add', { ...satay, allergens: ['kale'] })).toContain(
    'one of: celery',
  );
});

test('a guest picks from each group as many as it says, and any number of the other add-ons', async () => {
  const { owner } = await openCafe();
  const { id, options } = await owner.addItem({
    title: 'Steak',
    price: 20,
    addons: { Chips: 0, Salad: 1, Egg: 2 },
  });
  const { Chips, Salad, Egg } = options;
  const groups = `/menu-items/addon-groups/${id}`;
  const side = { title: 'Side', min: 1, max: 1, addonIds: [Chips, Salad] };
  const { id: sideId } = await owner.post(`${groups}/add`, side);

  for (const addons_ids of [[], [Egg], [Chips, Salad]])
    expect(await refusedLine(owner, { id, addons_ids })).toBe('Steak: choose 1 from Side.');
  expect((await billFor(owner, [{ id, addons_ids: [Salad, Egg] }])).total).toBe(23);

  expect(await refusalOf(owner, `${groups}/add`, side)).toBe('Chips is already in Side.');
  for (const [change, message] of [
    [{ min: 2 }, 'The minimum, 2, is more than the maximum, 1.'],
    [{ min: 3, max: '' }, 'A guest cannot choose 3 from a group of 2.'],
    [{ max: 0 }, 'The maximum must be a whole number from 1 to 100.'],
    [{ addonIds: ['gone'] }, 'Steak has no such add-on. It may have been deleted.'],
  ] as const)
    expect(await refusalOf(owner, `${groups}/update/${sideId}`, { ...side, ...change })).toContain(message);

  // With its last side deleted, the dish can still be sold.
  for (const addon of side.addonIds) await owner.delete(`/menu-items/addons/${id}/delete/${addon}`);
  expect((await billFor(owner, [id])).total).toBe(20);
});

test("the till's price is taken for an open-price item, and for no other", async () => {
  const { owner, fries } = await openCafe();
  const { id, options } = await owner.addItem({
    title: 'Catch',
    price: 0,
    openPrice: true,
    addons: { Aioli: 1 },
  });

  const catchOfTheDay = { id, quantity: 2, entered_price: 17.5, addons_ids: [options.Aioli] };
  expect((await billFor(owner, [catchOfTheDay])).total).toBe(37);
  expect(
    (await billFor(owner, [{ id: fries, price: 0.01, entered_price: 0.01, open_price: true }])).total,
  ).toBe(3);

  expect(await refusedLine(owner, { id, price: 5 })).toBe('Catch has an open price. Enter one for it.');
  expect(await refusedLine(owner, { id, entered_price: 1.005 })).toContain('too many decimals');
  for (const entered_price of [-1, 1e21, '5'])
    expect(await refusedLine(owner, { id, entered_price })).toContain('An entered price must be a number');
});
