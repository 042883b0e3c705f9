import { buffer } from 'node:stream/consumers';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import yazl from 'yazl';
import type { Client, Json } from '#tests/support/client.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';
import { fileForm, importFile, sample } from '#tests/support/sheets.ts';

const ROWS = [
  ['Name', 'Category', 'Price'],
  ['Sample crème brûlée', 'Desserts', 6.5],
  ['Sample fish, chips and peas', 'Mains', 12],
  ['Sample 12" pizza', 'Mains', 14.25],
  ['Sample banquet', 'Parties', 1234.5],
  ['Sample tap water', 'Drinks', 0],
];

const clean = sample('menu.csv');
const written = (delimiter: string, locale: string, options?: Intl.NumberFormatOptions) =>
  ROWS.map((row) => row.map((cell) => cell.toLocaleString(locale, options)).join(delimiter)).join('\n');

const SPELLINGS = {
  'a byte-order mark': `\uFEFF${clean}`,
  'UTF-16': iconv.encode(written('\t', 'en'), 'utf16le', { addBOM: true }),
  'UTF-16, big end first, with no mark': iconv.encode(clean, 'utf16be'),
  'Windows-1252 in euros': iconv.encode(
    written(';', 'de', { style: 'currency', currency: 'EUR' }),
    'windows1252',
  ),
  dollars: written('\t', 'en', { style: 'currency', currency: 'USD' }),
  'spaces in thousands': `sep=;\n${written(';', 'fr')}`,
  CRLF: clean.replaceAll('\n', '\r\n'),
  CR: clean.replaceAll('\n', '\r'),
  'other headers': clean.replace(/.*/, ' ITEM_NAME , category ,Price (USD)'),
  'another order': ROWS.map((row) => row.toReversed().join(';')).join('\n'),
  'a title and empty rows': `Our menu, June\n\n,,\n${clean.replaceAll('\n', '\n,,\n\n')}`,
  'a repeated header': `${clean}Name,Category,Price\n`,
  'a delimiter ending each row': clean.replace(/(\d)\n/g, '$1,\n'),
};

async function preview(owner: Client, content: string | Uint8Array, query = '') {
  const { rows } = await importFile(owner, 'menu', content, `dryRun=true&${query}`);
  return rows.map(({ name, action, detail }: Json) => `${action} ${name} ${detail}`);
}

async function zipOf(name: string, content: Buffer) {
  const zip = new yazl.ZipFile();
  zip.addBuffer(content, name, { compressionLevel: 1 });
  zip.end();
  return buffer(zip.outputStream);
}

test('a file gives the same menu however it was saved', async () => {
  const { owner } = await openRestaurant();
  const right = await preview(owner, clean);
  expect(right[3]).toBe('create Sample banquet $1,234.50 · Category: Parties');
  const sheets = [
    { sheet: 'Notes', data: [['Read me']] },
    { sheet: 'Menu', data: [['Our menu'], [], ...ROWS] },
  ];
  const all = { ...SPELLINGS, 'a workbook': await writeXlsxFile(sheets).toBuffer() };
  for (const [name, content] of Object.entries(all))
    expect(await preview(owner, content), name).toEqual(right);
});

test('a price is read as written, or its row is skipped by name', async () => {
  const { owner } = await openRestaurant();
  const prices = {
    '1.234,50': '$1,234.50',
    "1'234.50": '$1,234.50',
    '1,23,456.50': '$123,456.50',
    'Rs.50': '$50.00',
    '.5': '$0.50',
    '4,-': '$4.00',
    'USD 4': '$4.00',
    '1,234': 'ambiguous',
    '1.234': 'ambiguous',
    '-4': 'below zero',
    '(4.00)': 'below zero',
    '4.5055': 'too many decimals',
    '25K': 'not a number',
    '4-6': 'below zero|not a number',
    '4 50': 'not a number',
    '1,2,3': 'not a number',
    '1e3': 'not a number',
    '999999999999999999999': 'more than',
    '': 'no price',
  };
  for (const [price, reading] of Object.entries(prices)) {
    const right = reading.startsWith('$')
      ? `create Tea ${reading}`
      : expect.stringMatching(`^skip .*(${reading})`);
    expect(await preview(owner, `Name;Price\nTea;${price}`), price).toEqual([right]);
  }
  expect(await preview(owner, 'Name,Price,Category\nTea,4,50')).toEqual([
    expect.stringMatching(/^skip .*4,50, cut in two/),
  ]);
  expect(await preview(owner, 'Name,Price\nTea,4,50\nPie,4')).toEqual([
    expect.stringMatching(/^skip .*3 cells/),
    'create Pie $4.00',
  ]);
  const stray = 'Name,Price,Notes\nTea,2,"Best\nPizza,4,12"\nPie,3,"Hot,\nwith peas, mash, gravy"';
  expect((await importFile(owner, 'menu', stray, 'dryRun=true')).problems).toMatchObject([
    { row: 2, message: expect.stringContaining('Pizza,4,12') },
  ]);
});

test('1,234 is settled by an answer, by the other prices or by the currency', async () => {
  const { owner } = await openRestaurant();
  const file = 'Name;Price\nFeast;1,230';
  expect((await importFile(owner, 'menu', file)).questions).toMatchObject([{ id: 'decimalMark' }]);
  expect(await preview(owner, file, 'decimalMark=comma')).toEqual(['create Feast $1.23']);
  expect(await preview(owner, `${file}\nTea;2.50`)).toContain('create Feast $1,230.00');
  expect((await preview(owner, `${file}\nTea;2.50\nPie;2,50`))[0]).toContain('ambiguous');
  await owner.post('/settings/store-setting', { currency: 'JPY' });
  expect(await preview(owner, file)).toEqual(['create Feast ¥1,230']);
});

test('a file that cannot be read is refused by its cause', async () => {
  const { owner } = await openRestaurant();
  const bomb = await zipOf('xl/workbook.xml', Buffer.alloc(65 * 1024 * 1024));
  const lyingBomb = Buffer.from(bomb);
  lyingBomb.writeUInt32LE(100, lyingBomb.lastIndexOf('PK\x01\x02') + 24);
  const refusals: [string | Uint8Array, RegExp][] = [
    ['', /400 .*empty/],
    [Buffer.alloc(21 * 1024 * 1024, 'a'), /413 .*at most 20 MB/],
    [bomb, /413 .*unpacks to more/],
    [lyingBomb, /400 The workbook is damaged/],
    [await zipOf('photo.jpg', Buffer.from('x')), /400 .*not an Excel workbook/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /400 .*\.xls/],
    [iconv.encode('Name,Price\nПельмени,5', 'windows1251'), /400 .*CSV UTF-8/],
    ['Name,Price\nTea,2\n"Pie,4\nBun,1', /400 Row 3 opens a quote/],
    ['Name,Price,Price\nTea,2,3', /400 .*exactly one column headed "Price"/],
    [
      `Name,Price,Tax\n${Array.from({ length: 201 }, (_, at) => `a,1,T${at} 5%\n`).join('')}`,
      /400 .*200 different taxes/,
    ],
    [`Name,Price\n${'a,1\n'.repeat(50_001)}`, /413 .*at most 50,000 rows/],
  ];
  for (const [content, cause] of refusals) {
    const { status, body } = await owner.try('POST', '/imports/menu', fileForm(content));
    expect(`${status} ${body.message}`).toMatch(cause);
  }
  expect(await owner.get('/menu-items')).toEqual([]);
});
