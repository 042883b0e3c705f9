import { describe, expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { orderOf } from '#tests/support/owner.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';

const ROOT = '/alchoholinventory';

/** A bar with 1,000 ml of gin, poured at 30 ml, or 60 ml as a Double. */
async function openBar({ noPreparation = false } = {}) {
  const restaurant = await openRestaurant();
  const { owner } = restaurant;
  const { id: categoryId } = await owner.post('/settings/categories/add', { title: 'Alcohol' });
  const variants = { Single: 5, Double: 9 };
  const { id: gin, options } = await owner.addItem({
    title: 'Gin',
    price: 5,
    categoryId,
    noPreparation,
    variants,
  });
  const add = (name: unknown, ml: unknown) =>
    owner.try('POST', `${ROOT}/addandupdate`, { name, total_quantity_ml: ml });
  const stock = `${ROOT}/${(await add('Gin', 1000)).body.id}`;
  await owner.post(`${ROOT}/pours/${gin}`, { stock: 'Gin', ml: 30 });
  await owner.post(`${ROOT}/pours/${options.Double}`, { stock: 'Gin', ml: 60 });
  const left = async () => (await owner.get(ROOT))[0].total_quantity_ml;
  const cancel = (orderId: string) => owner.setItems(orderId, 'cancelled');
  return { ...restaurant, gin, options, stock, add, left, cancel };
}

describe('stock', () => {
  test('bottles add to the stock of that name in any letter case, and a new name starts a stock', async () => {
    const { owner, add } = await openBar();
    await Promise.all([add(' GIN ', 750), add('gin', 750), add('<b>100% "Agave"_', 500)]);
    expect(await owner.get(ROOT)).toMatchObject([
      { name: '<b>100% "Agave"_', total_quantity_ml: 500 },
      { name: 'Gin', total_quantity_ml: 2500 },
    ]);
  });

  test('a missing name, and a quantity of zero, less or a fraction, are refused', async () => {
    const { add, left } = await openBar();
    expect(await add(' ', 750)).toMatchObject({
      status: 400,
      body: { message: 'Please fill in all fields' },
    });
    for (const ml of [0, -750, 0.5, 'lots', null])
      expect(await add('Gin', ml)).toMatchObject({
        status: 400,
        body: { message: 'Invalid quantity or variant!' },
      });
    expect((await add('Gin', 1e20)).body.message).toBe('That is more than 100000 liters.');
    expect(await left()).toBe(1000);
  });

  test('the selector offers categories in either spelling, and tells no price', async () => {
    const { owner, gin } = await openBar();
    const inCategory = async (title: string, category: string) => {
      const { id: categoryId } = await owner.post('/settings/categories/add', { title: category });
      return (await owner.addItem({ title, price: 4, categoryId })).id;
    };
    const rum = await inCategory('Rum', 'Imported ALCHOHOL');
    await inCategory('Tea', 'Drinks');
    expect(await owner.get(`${ROOT}/menu-items`)).toEqual([
      { id: gin, title: 'Gin' },
      { id: rum, title: 'Rum' },
    ]);
  });

  test('a count is kept as its difference and waste with its note, each with who and when', async () => {
    const { hub, owner, stock, left } = await openBar();
    const bartender = await owner.addStaff(['MANAGE_INVENTORY']);
    hub.passTime(1000);
    const madeAt = new Date(hub.database.clock()).toISOString();
    await bartender.post(`${stock}/count`, { ml: 940 });
    expect((await bartender.try('POST', `${stock}/waste`, { ml: 40 })).status).toBe(400);
    await bartender.post(`${stock}/waste`, { ml: 40, note: 'Spilt' });

    expect(await left()).toBe(900);
    expect((await owner.get(`${stock}/history`)).movements).toMatchObject([
      { kind: 'waste', ml: -40, note: 'Spilt', madeBy: 'Test Staff', madeAt },
      { kind: 'count', ml: -60, note: null },
      { kind: 'added', ml: 1000, madeBy: 'Test Kitchen' },
    ]);
  });

  test('a long history comes in pages', async () => {
    const { owner, gin, stock } = await openBar();
    await owner.send(Array.from({ length: 20 }, () => gin));
    const first = await owner.get(`${stock}/history`);
    expect([first.movements.length, first.hasNext]).toEqual([20, true]);
    expect(first.movements[0]).toMatchObject({ kind: 'sale', note: '1 × Gin', tokenLabel: '1' });
    expect(await owner.get(`${stock}/history?page=2`)).toMatchObject({
      movements: [{ kind: 'added' }],
      hasNext: false,
    });
  });

  test('a stock is low once it is down to its level, and the back office is told', async () => {
    const { owner, gin, stock } = await openBar();
    await owner.post(`${stock}/low-level`, { ml: 970 });
    expect(await owner.get(ROOT)).toMatchObject([{ low_ml: 970, is_low: false }]);
    const office = await owner.listen('?view=office');
    await owner.send([gin]);
    expect((await office.next('changed')).topics).toContain('stock');
    expect(await owner.get(ROOT)).toMatchObject([{ is_low: true }]);
    await owner.post(`${stock}/low-level`, { ml: null });
    expect(await owner.get(ROOT)).toMatchObject([{ low_ml: null, is_low: false }]);
  });

  test('a removed stock loses its pours, and starts from nothing if it is added again', async () => {
    const { owner, gin, stock, add, left, cancel } = await openBar();
    const { orderId } = await owner.send([gin]);
    await owner.delete(stock);
    expect(await owner.get(ROOT)).toEqual([]);
    expect((await owner.try('POST', `${stock}/count`, { ml: 5 })).status).toBe(404);
    await cancel(orderId);
    await add('Gin', 750);
    await owner.send([gin]);
    expect(await left()).toBe(750);
  });
});

describe('pours', () => {
  test("a variant's pour overrides its item's, and an order sent twice is poured once", async () => {
    const { owner, gin, options, left } = await openBar();
    const lines = [
      { id: gin, variant_id: options.Single },
      { id: gin, variant_id: options.Double, quantity: 2 },
    ];
    const order = orderOf(lines, { orderId: crypto.randomUUID() });
    await owner.post('/pos/create-order', order);
    await owner.post('/pos/create-order', order);
    expect(await left()).toBe(850);

    await owner.delete(`${ROOT}/pours/${options.Double}`);
    await owner.send([{ id: gin, variant_id: options.Double }]);
    expect(await left()).toBe(820);
  });

  test('an empty stock never stops a sale, and a refused sale takes nothing', async () => {
    const { owner, gin, left } = await openBar();
    const wrongTotal = orderOf([gin], { netTotal: 1, taxTotal: 0, total: 1 });
    expect((await owner.try('POST', '/pos/create-order-and-invoice', wrongTotal)).status).toBe(409);
    await owner.send([{ id: gin, quantity: 40 }]);
    expect(await left()).toBe(-200);
  });

  test.each([
    { noPreparation: false, status: null, expected: 1000 },
    { noPreparation: false, status: 'preparing', expected: 1000 },
    { noPreparation: false, status: 'completed', expected: 970 },
    { noPreparation: false, status: 'delivered', expected: 970 },
    { noPreparation: true, status: null, expected: 1000 },
    { noPreparation: true, status: 'delivered', expected: 970 },
  ])('cancelling after $status (no preparation: $noPreparation) leaves $expected ml', async (each) => {
    const { owner, gin, left, cancel } = await openBar(each);
    const { orderId } = await owner.send([gin]);
    if (each.status) await owner.setItems(orderId, each.status);
    await cancel(orderId);
    expect(await left()).toBe(each.expected);
  });

  test('a cancelled order restores what it took, though the pour has changed since', async () => {
    const { owner, gin } = await openBar();
    const { orderId } = await owner.send([gin]);
    await owner.post(`${ROOT}/pours/${gin}`, { stock: 'Sloe Gin', ml: 50 });
    await owner.post('/orders/cancel', { orderIds: [orderId] });
    expect((await owner.get(ROOT)).map((stock: Json) => stock.total_quantity_ml)).toEqual([1000, 0]);
  });

  test('a dish outside the alcohol categories is listed once it has a pour; an add-on can have none', async () => {
    const { owner } = await openBar();
    const coffee = await owner.addItem({ title: 'Irish Coffee', price: 7, addons: { Cream: 1 } });
    const pour = { stock: 'Whiskey', ml: 40 };
    expect((await owner.try('POST', `${ROOT}/pours/${coffee.options.Cream}`, pour)).status).toBe(404);
    expect((await owner.get(`${ROOT}/pours`)).items).toHaveLength(1);
    await owner.post(`${ROOT}/pours/${coffee.id}`, pour);
    expect(await owner.get(`${ROOT}/pours`)).toMatchObject({
      stocks: ['Gin', 'Whiskey'],
      items: [{ variants: [{ pour: null }, { pour: { ml: 60 } }] }, { title: 'Irish Coffee', pour }],
    });
  });
});
