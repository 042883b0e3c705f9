import { expect, test, vi } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { openCafe, openRestaurant } from '#tests/support/restaurant.ts';
import { exported, importFile, menuOf, sample } from '#tests/support/sheets.ts';

const problemsOf = ({ problems }: Json) => problems.map(({ row, message }: Json) => `${row} ${message}`);

test('a preview tells each row and saves nothing, and importing twice changes nothing', async () => {
  const { owner, hub, tenantId } = await openCafe();
  const file = 'Name,Category,Price\nfries,,3.50\nWater,,2\nSoup,Starters,4\nCake,,ask';
  const before = await menuOf(owner);

  expect((await importFile(owner, 'menu', file, 'dryRun=true')).rows).toEqual([
    { row: 2, name: 'fries', action: 'update', detail: 'Price: $3.00 → $3.50' },
    { row: 3, name: 'Water', action: 'unchanged', detail: '' },
    { row: 4, name: 'Soup', action: 'create', detail: '$4.00 · Category: Starters' },
    { row: 5, name: 'Cake', action: 'skip', detail: 'The price "ask" is not a number.' },
  ]);
  expect(await menuOf(owner)).toEqual(before);

  expect(await importFile(owner, 'menu', file)).toMatchObject({
    created: 1,
    updated: 1,
    unchanged: 1,
    skipped: 1,
  });
  expect(await menuOf(owner)).toEqual([before[0], 'null: Fries 3.5', before[2], 'Starters: Soup 4']);
  expect(JSON.stringify(await owner.get('/audit'))).toContain('$3.00 → $3.50');

  const { seq } = await hub.database.reader(tenantId).tenant();
  expect(await importFile(owner, 'menu', file)).toMatchObject({ created: 0, updated: 0 });
  expect((await hub.database.reader(tenantId).tenant()).seq).toBe(seq);
});

test('one file imported from two tabs at once goes in once', async () => {
  const { owner, hub } = await openRestaurant();
  // Holds the first until the second has drawn its plan too.
  const write = hub.database.write.bind(hub.database);
  const held: (() => void)[] = [];
  const spy = vi.spyOn(hub.database, 'write').mockImplementation(async (tenantId, command) => {
    await new Promise<void>((go) => held.push(go) > 1 && held.forEach((each) => each()));
    return write(tenantId, command);
  });
  const both = await Promise.all([1, 2].map(() => importFile(owner, 'menu', sample('menu.csv'))));
  spy.mockRestore();
  expect(both.map(({ created, unchanged }) => `${created} ${unchanged}`).sort()).toEqual(['0 5', '5 0']);
  expect(await menuOf(owner)).toHaveLength(5);
});

test('an import that fails at its last step leaves nothing behind', async () => {
  const { owner, hub } = await openRestaurant();
  hub.database.beforeCommit(({ writes }) =>
    writes.length > 5
      ? Promise.reject(Object.assign(new Error('Too much'), { statusCode: 400 }))
      : Promise.resolve(),
  );
  await expect(importFile(owner, 'menu', sample('menu.csv'))).rejects.toThrow('Too much');
  expect([await menuOf(owner), await owner.get('/settings/categories')]).toEqual([[], []]);
});

test("Square's export keeps namesakes apart, and its tax waits for an answer", async () => {
  const { owner } = await openRestaurant();
  const first = await importFile(owner, 'menu', sample('square.csv'));
  expect(first).toMatchObject({ format: 'square', created: 4, skipped: 2, questions: [{ id: 'taxes' }] });
  expect(problemsOf(first)).toEqual([
    expect.stringMatching(/^1 The column Modifier Set - Milk was left out.*options/),
    expect.stringMatching(/^2 The tax "Sample sales tax 8.875%" was left out/),
    expect.stringMatching(/^7 Sample catch.* variable/),
    expect.stringMatching(/^8 Sample gift.* no price/),
  ]);
  expect(await owner.get('/settings/taxes')).toEqual([]);

  expect(await importFile(owner, 'menu', sample('square.csv'), 'taxes=added')).toMatchObject({
    created: 0,
    updated: 1,
  });
  expect(await menuOf(owner)).toEqual([
    'Hot: Sample latte 3.5 (Small 3.5, Large 4.75) Sample sales tax 8.875 exclusive',
    'Food (GF): Sample special 9',
    'Food (GF): Sample special 11',
    'Food (GF): Sample old pie 5, sold out',
  ]);
  expect(await importFile(owner, 'menu', sample('square.csv'))).toMatchObject({
    created: 0,
    updated: 0,
    questions: [],
  });
});

test.each([
  ['English', ''],
  [
    'Spanish',
    'Handle,REF,Nombre,Categoria,Descripción,Vendido por peso,Opción 1 nombre,Opción 1 valor,Opción 2 nombre,Opción 2 valor,Opción 3 nombre,Opción 3 valor,Coste,Código de barras,REF del componente,Cantidad del componente,Seguir el inventario,Disponible para la venta [Bar],Precio [Bar],En inventario [Bar],Existencias bajas [Bar],"Modificador - ""Leche""","impuesto - ""Sample GST"" (8%)"',
  ],
  [
    'a language that Servery does not know',
    'Handle,Koodi,Nimi,Luokka,Kuvaus,Painon mukaan,Valinta 1 nimi,Valinta 1 arvo,Valinta 2 nimi,Valinta 2 arvo,Valinta 3 nimi,Valinta 3 arvo,Kulu,Viivakoodi,Osa,Osan määrä,Seuranta,Myynnissä [Bar],Hinta [Bar],Varasto [Bar],Raja [Bar],"Lisä - ""Maito""","Vero - ""Sample GST"" (8%)"',
  ],
])("Loyverse's export is read in %s", async (_, header) => {
  const { owner } = await openRestaurant();
  const file = sample('loyverse.csv').replace(/.*/, (english) => header || english);
  const outcome = await importFile(owner, 'menu', file, 'taxes=included');
  expect(problemsOf(outcome)).toEqual([expect.stringMatching(/^6 Sample tip.* variable/)]);
  expect(await menuOf(owner)).toEqual([
    'Drinks: Sample tea 2 (Cup / Hot 2, Pot / Hot 4) Sample GST 8 inclusive',
    'Food: Sample lunch 9.5, sold out',
  ]);
});

test('a tax column that cannot be made out is named, and a category is never taken for the name', async () => {
  const { owner } = await openRestaurant();
  const outcome = await importFile(owner, 'menu', 'Name,Price,tax_vat_10\nTea\u00a0pot,2,Y');
  expect(problemsOf(outcome)).toEqual([expect.stringMatching(/^1 The column tax_vat_10 was left out/)]);
  expect(await menuOf(owner)).toEqual(['null: Tea pot 2']);
  const nameless = 'Handle,SKU,Category,Price [A]\ntea,1,Drinks,2';
  await expect(importFile(owner, 'menu', nameless)).rejects.toThrow('headed "Name"');
});

test("Square's archived namesake is another item, and a modifier set is never a tax", async () => {
  const { owner } = await openRestaurant();
  const file = `Token,Item Name,Variation Name,Price,Archived,Modifier Set - Sugar (50%)
    1,Tea,Regular,1,Y,N\n2,Tea,Cup,2,N,Y\n3,Tea,Pot,4,N,Y`;
  const outcome = await importFile(owner, 'menu', file, 'taxes=added');
  expect(problemsOf(outcome)).toEqual([expect.stringMatching(/^1 .*Sugar.*modifier's options/)]);
  expect(await menuOf(owner)).toEqual(['null: Tea 1, sold out', 'null: Tea 2 (Cup 2, Pot 4)']);
});

test("a plain sheet's rows go to the right item, and what is not used is named", async () => {
  const { owner } = await openRestaurant();
  const file = `Item,Price
    Bun,1
    Item #,Product,Category,Size,Price,Delivery price,Tax,Allergens
    1,Tea,Hot,S,2,2.50,VAT,
    2,Mocha,Hot,S,3,,VAT 10% included,milk
    3,Tea,Hot,M,3,,,soy
    4,,,L,4,,None,
    5,,Cold,XL,9,,,
    6,Tea,Cold,-,5,,VAT 10%,`;
  const outcome = await importFile(owner, 'menu', file, 'taxes=included');
  expect(problemsOf(outcome)).toEqual(
    [/^2 Bun: .*another header/, /^7 Tea: .*taxes.*row 4/, /^8 .*no name/].map((words) =>
      expect.stringMatching(words),
    ),
  );
  expect(outcome.remarks).toEqual([
    expect.stringContaining('Delivery price'),
    'A new tax: VAT 10% included.',
  ]);
  const menu = ['Hot: Tea 2 (S 2, M 3, L 4)', 'Hot: Mocha 3 (S 3)', 'Cold: Tea 5'];
  expect(await menuOf(owner)).toEqual(menu.map((item) => `${item} VAT 10 inclusive`));
  expect(await importFile(owner, 'menu', file, 'taxes=included')).toMatchObject({ created: 0, updated: 0 });

  const later = await importFile(owner, 'menu', 'Name,Price,Allergens\nTea,5,\nMocha,4,"egg, contains milk"');
  expect(later).toMatchObject({ updated: 1, unchanged: 1 });
  expect(problemsOf(later)).toEqual([
    expect.stringMatching(/^3 .*"contains milk"/),
    expect.stringMatching(/^3 .*variants keep their prices/),
  ]);
  const items = await owner.get('/menu-items');
  expect(items.map(({ allergens }: Json) => allergens)).toEqual([['soy'], ['eggs', 'milk'], []]);
});

test('where shops charge differently, the owner is asked which this is', async () => {
  const { owner } = await openRestaurant();
  const file = `Handle,SKU,Name,Category,Available for sale [A],Price [A],Available for sale [B],Price [B]
    tea,1,Tea,,Y,2,Y,2\npie,2,Pie,,Y,4,Y,5\nbun,3,Bun,,Y,1,N,1`;
  const unanswered = await importFile(owner, 'menu', file);
  expect(unanswered).toMatchObject({ created: 2, questions: [{ id: 'shop' }] });
  expect(problemsOf(unanswered)).toEqual([expect.stringMatching(/^3 Pie: .*differs between shops \(4, 5\)/)]);
  await importFile(owner, 'menu', file, 'shop=B');
  expect(await menuOf(owner)).toEqual(['null: Tea 2', 'null: Bun 1, sold out', 'null: Pie 5']);
});

test('columns with unknown headers are refused by name, until the owner maps them', async () => {
  const { owner } = await openRestaurant();
  const file = 'What,Cost,Charge\nTea,0.50,2';
  await expect(importFile(owner, 'menu', file)).rejects.toThrow(/400: .*"Name".*"Price".*What, Cost, Charge/);
  const { fields, columns } = await importFile(owner, 'menu', file, 'dryRun=true&askColumns=true');
  expect(fields.filter(({ missing }: Json) => missing).map(({ field }: Json) => field)).toEqual([
    'name',
    'price',
  ]);
  expect(columns[2]).toEqual({ header: 'Charge', example: '2' });

  await importFile(owner, 'menu', file, 'columns=name:0,price:2');
  await importFile(owner, 'menu', 'Pie,4\nBun,1', 'columns=name:0,price:1&headerRow=0');
  expect(await menuOf(owner)).toEqual(['null: Tea 2', 'null: Pie 4', 'null: Bun 1']);
});

test("the menu's export imports back unchanged, and makes the same menu elsewhere", async () => {
  const { owner } = await openRestaurant();
  await owner.post('/settings/sample-restaurant');
  const [vat, city] = [
    await owner.addTax('VAT; 10%', 10, 'inclusive'),
    await owner.addTax('City', 2.125, 'exclusive'),
  ];
  for (const title of [
    '=1+1',
    '+Plus',
    '-Minus',
    '@Home',
    "'=Quoted",
    '007',
    'Twin',
    'Twin',
    'A "b"; c, d',
    'पनीर टिक्का',
  ])
    await owner.addItem({ title, price: 1234.5, variants: { Regular: 0 }, addons: { '=Cheese': 1, Ham: 2 } });
  const odd = await owner.addItem({
    title: 'Odd',
    price: 3,
    variants: { Big: 9 },
    addons: { Rice: 0, Chips: 1, Egg: 2 },
  });
  const details = {
    netPrice: 1.1,
    taxIds: [city, vat],
    takeawayTaxIds: [],
    deliveryTaxIds: [vat],
    allergens: ['nuts'],
  };
  await owner.post(`/menu-items/update/${odd.id}`, { title: 'Odd', price: 3, openPrice: true, ...details });
  const side = { title: 'Side', min: 1, max: 1, addonIds: [odd.options.Rice, odd.options.Chips] };
  await owner.post(`/menu-items/addon-groups/${odd.id}/add`, side);
  await owner.post(`/menu-items/${odd.id}/sold-out`, { soldOut: true });
  await owner.addItem({ title: 'Total', price: 2 });
  const withoutIds = (items: Json) =>
    JSON.stringify(items, (key, value) => (key === 'image' ? null : value)).replace(/[\da-f-]{36}/g, '');

  for (const query of ['', '?decimalMark=comma']) {
    const file = await exported(owner, `menu${query}`);
    expect(file.toString()).not.toMatch(/(^|[,;])"?[=+\-@]/m);
    expect(await importFile(owner, 'menu', file)).toMatchObject({
      format: 'servery',
      created: 0,
      updated: 0,
      problems: [],
    });
    const elsewhere = (await openRestaurant()).owner;
    await importFile(elsewhere, 'menu', file);
    expect(withoutIds(await elsewhere.get('/menu-items'))).toBe(withoutIds(await owner.get('/menu-items')));
    expect(await importFile(elsewhere, 'menu', file)).toMatchObject({ created: 0, updated: 0 });
  }
});

test('an exported item that is renamed and moved in the sheet stays the same item', async () => {
  const { owner, fries } = await openCafe();
  const file = (await exported(owner, 'menu')).toString().replace('Fries,', 'Chips,Sides');
  expect(await importFile(owner, 'menu', file)).toMatchObject({ created: 0, updated: 1 });
  expect(await owner.get(`/menu-items/${fries}`)).toMatchObject({ title: 'Chips', category_title: 'Sides' });
});

test('an export that was sorted in the sheet changes nothing', async () => {
  const { owner } = await openRestaurant();
  await owner.addItem({ title: 'Tea', price: 2, variants: { Cup: 2, Pot: 4 }, addons: { Honey: 1 } });
  const [header, ...rows] = (await exported(owner, 'menu')).toString().split('\r\n');
  const sorted = [header, ...rows.toReversed()].join('\n');
  expect(await importFile(owner, 'menu', sorted)).toMatchObject({ created: 0, updated: 0, problems: [] });
});

test('both templates import as they come', async () => {
  const { owner } = await openRestaurant();
  expect(await importFile(owner, 'menu', await exported(owner, 'menu-template'))).toMatchObject({
    created: 3,
    problems: [],
  });
  expect((await owner.get('/menu-items'))[2].addon_groups).toMatchObject([{ title: 'Side', min: 1, max: 1 }]);
  const customers = await exported(owner, 'customers-template');
  expect(await importFile(owner, 'customers', customers)).toMatchObject({ created: 1, problems: [] });
});
