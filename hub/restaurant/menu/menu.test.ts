import { expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { openCafe, openRestaurant } from '#tests/support/restaurant.ts';

const titles = (rows: Json[]) => rows.map((row) => row.title);

test('an edit keeps what it leaves out and clears what it sends empty', async () => {
  const { owner } = await openRestaurant();
  const taxId = await owner.addTax('City', 8.875, 'exclusive');
  const { id: categoryId } = await owner.post('/settings/categories/add', { title: 'Mains' });
  const soup = { title: 'Soup', price: 1.15, netPrice: '0.29', taxId, categoryId, noPreparation: true };
  const { id } = await owner.post('/menu-items/add', soup);

  await owner.post(`/menu-items/update/${id}`, { title: 'Broth', price: '4.35' });
  expect(await owner.get(`/menu-items/${id}`)).toMatchObject({
    title: 'Broth',
    price: 4.35,
    net_price: 0.29,
    category_title: 'Mains',
    tax_rate: 8.875,
    no_preparation: true,
  });

  await owner.post(`/menu-items/update/${id}`, { ...soup, netPrice: '', categoryId: '', taxId: null });
  expect(await owner.get('/menu-items')).toMatchObject([
    { price: 1.15, net_price: null, category_id: null, tax_id: null },
  ]);
});

test('renaming a dish that has two taxes keeps both', async () => {
  const { owner, fries, inDatabase } = await openCafe();
  const taxIds = [await owner.addTax('GST', 5, 'exclusive'), await owner.addTax('PST', 7, 'exclusive')];
  await inDatabase((db) => db.update('menuItems', fries, { taxIds }));

  await owner.post(`/menu-items/update/${fries}`, { title: 'Chips', price: 3, taxId: taxIds[0] });
  expect(titles((await owner.get(`/menu-items/${fries}`)).taxes)).toEqual(['GST', 'PST']);
});

test('a mistake on a menu form is refused by name, and changes nothing', async () => {
  const { owner, burger } = await openCafe();
  const before = await owner.get('/menu-items');

  for (const [path, form, message] of [
    ['add', { title: ' \0 ' }, 'Please enter title!'],
    ['add', { title: 'x'.repeat(201) }, 'A title can be at most 200 characters.'],
    ['add', { price: -1 }, 'Please provide valid price!'],
    ['add', { price: '1,50' }, 'Please provide valid price!'],
    ['add', { price: null }, 'Please provide valid price!'],
    ['add', { price: 1e21 }, 'A price can be at most 100000000.'],
    ['add', { price: 1.005 }, 'The price 1.005 has too many decimals: USD has 2.'],
    ['add', { netPrice: -1 }, 'Please provide valid net price!'],
    [`update/${burger}`, { categoryId: 'gone' }, 'Category not found. It may have been deleted.'],
    [`update/${burger}`, { taxId: 'gone' }, 'Tax not found. It may have been deleted.'],
    [`variants/${burger}/add`, { title: '' }, 'Please provide variant title!'],
    [`variants/${burger}/add`, { price: -1 }, 'Please provide valid variant price!'],
    [`addons/${burger}/add`, { title: null }, 'Please provide addon title!'],
    [`addons/${burger}/add`, { price: 'free' }, 'Please provide valid addon price!'],
  ] as const) {
    const answer = await owner.try('POST', `/menu-items/${path}`, { title: 'Soup', price: 4, ...form });
    expect([answer.status, answer.body.message]).toEqual([400, message]);
  }
  expect(await owner.get('/menu-items')).toEqual(before);
});

test('a variant or add-on with an empty price is free', async () => {
  const { owner, burger, double, cheese } = await openCafe();
  await owner.post(`/menu-items/addons/${burger}/add`, { title: 'Pickle' });
  await owner.post(`/menu-items/addons/${burger}/update/${cheese}`, { title: 'Cheddar' });
  await owner.post(`/menu-items/variants/${burger}/update/${double}`, { title: 'Taster', price: '' });

  expect(await owner.get(`/menu-items/${burger}`)).toMatchObject({
    variants: [{ title: 'Taster', price: 0, item_id: burger }],
    addons: [
      { title: 'Cheddar', price: 1.5 },
      { title: 'Pickle', price: 0 },
    ],
  });
});

test('a variant is found only as a variant of its own dish, and only until it is deleted', async () => {
  const { owner, burger, fries, double } = await openCafe();
  const statusOfDeleting = async (under: string) =>
    (await owner.try('DELETE', `/menu-items/${under}/delete/${double}`)).status;

  expect(await statusOfDeleting(`variants/${fries}`)).toBe(404);
  expect(await statusOfDeleting(`addons/${burger}`)).toBe(404);
  expect(await statusOfDeleting(`variants/${burger}`)).toBe(200);
  expect(await statusOfDeleting(`variants/${burger}`)).toBe(404);
  expect((await owner.get(`/menu-items/${burger}`)).variants).toEqual([]);
});

test('a deleted dish leaves the menu and stays on the order it was sold in', async () => {
  const { owner, fries } = await openCafe();
  const { orderId } = await owner.send([fries]);
  await owner.delete(`/menu-items/delete/${fries}`);

  expect(titles(await owner.get('/menu-items'))).toEqual(['Burger', 'Water']);
  expect((await owner.try('GET', `/menu-items/${fries}`)).status).toBe(404);
  for (const path of [`update/${fries}`, `addons/${fries}/add`, `update/${fries}/remove-photo`])
    expect((await owner.try('POST', `/menu-items/${path}`, { title: 'Salt', price: 1 })).status).toBe(404);
  expect((await owner.openOrder(orderId)).items).toMatchObject([{ item_title: 'Fries' }]);
});

test('deleting a category or a tax leaves its dishes on the menu without it', async () => {
  const { owner } = await openRestaurant();
  const taxId = await owner.addTax('VAT', 20, 'inclusive');
  const { id: categoryId } = await owner.post('/settings/categories/add', { title: 'Mains' });
  await owner.addItem({ title: 'Soup', price: 4, taxId, categoryId });
  await owner.post(`/settings/taxes/${taxId}/update`, { title: 'Reduced', rate: 5.5, type: 'exclusive' });
  await owner.post(`/settings/categories/${categoryId}/update`, { title: 'Starters' });
  expect(await owner.get('/menu-items')).toMatchObject([
    { category_title: 'Starters', tax_rate: 5.5, tax_type: 'exclusive' },
  ]);

  await owner.delete(`/settings/taxes/${taxId}`);
  await owner.delete(`/settings/categories/${categoryId}`);
  expect(await owner.get('/menu-items')).toMatchObject([{ category_id: null, taxes: [] }]);
  expect([await owner.get('/settings/taxes'), await owner.get('/settings/categories')]).toEqual([[], []]);
  expect((await owner.try('POST', '/menu-items/add', { title: 'Pie', price: 4, taxId })).status).toBe(400);
});

test('reordering some dishes leaves the others in their places', async () => {
  const { owner, burger, water, fries, inDatabase } = await openCafe();
  await inDatabase((db) => db.update('menuItems', fries, { position: 0 }));
  await owner.post('/menu-items/reorder', { ids: [water, burger] });
  await owner.addItem({ title: 'Pie', price: 4 });
  for (const ids of [
    [burger, 'gone'],
    [burger, burger],
  ])
    expect((await owner.try('POST', '/menu-items/reorder', { ids })).status).toBe(400);

  expect(titles(await owner.get('/menu-items'))).toEqual(['Water', 'Fries', 'Burger', 'Pie']);
});

test('categories, variants and add-ons take the order the owner gives them', async () => {
  const { owner, fries } = await openCafe();
  for (const list of [
    '/settings/categories',
    `/menu-items/variants/${fries}`,
    `/menu-items/addons/${fries}`,
  ]) {
    const first = await owner.post(`${list}/add`, { title: 'A' });
    const second = await owner.post(`${list}/add`, { title: 'B' });
    await owner.post(`${list}/reorder`, { ids: [second.id, first.id] });
  }
  const { variants, addons } = await owner.get(`/menu-items/${fries}`);
  for (const rows of [await owner.get('/settings/categories'), variants, addons])
    expect(titles(rows)).toEqual(['B', 'A']);
});

test("changing the currency keeps the menu's figures", async () => {
  const { owner, burger } = await openCafe();
  for (const [currency, cheese] of [
    ['KWD', 1.5],
    ['JPY', 2],
    ['USD', 1.5],
  ] as const) {
    await owner.post('/settings/store-setting', { currency });
    expect(await owner.get(`/menu-items/${burger}`)).toMatchObject({
      price: 8,
      variants: [{ price: 11 }],
      addons: [{ price: cheese }],
    });
  }
});

test('the screens hear that the menu has changed', async () => {
  const { owner, fries } = await openCafe();
  const screen = await owner.listen();
  await owner.post(`/menu-items/update/${fries}`, { title: 'Fries', price: 3.5 });
  expect(await screen.next('changed')).toMatchObject({ topics: ['menu'] });
});

test('saving a form as it stands logs no change', async () => {
  const { owner, burger, fries, water, double, inDatabase } = await openCafe();
  const lastChange = async () => (await inDatabase((db) => db.tenant())).seq;
  const before = await lastChange();

  await owner.post(`/menu-items/update/${fries}`, { title: 'Fries', price: 3, taxId: '', netPrice: null });
  await owner.post(`/menu-items/variants/${burger}/update/${double}`, { title: 'Double', price: 11 });
  await owner.post('/menu-items/reorder', { ids: [burger, fries, water] });
  for (const path of ['/settings/store-setting', '/settings/print-setting'])
    await owner.post(path, await owner.get(path));
  expect(await lastChange()).toBe(before);

  await owner.post(`/menu-items/update/${fries}`, { title: 'Chips', price: 3 });
  expect(await lastChange()).toBe(before + 1);
});

test('a title is kept as typed, markup and quotes too, less any NUL', async () => {
  const { owner } = await openRestaurant();
  const title = `<script>alert("x")</script> O'Brien's? \\ $1 🍜 شاي`;
  const typed = `\0${title}\0`;
  await owner.addItem({
    title: typed,
    price: 1,
    taxId: await owner.addTax(typed, 1, 'inclusive'),
    categoryId: (await owner.post('/settings/categories/add', { title: typed })).id,
    variants: { [typed]: 2 },
  });
  expect(await owner.get('/menu-items')).toMatchObject([
    { title, tax_title: title, category_title: title, variants: [{ title }] },
  ]);
});
