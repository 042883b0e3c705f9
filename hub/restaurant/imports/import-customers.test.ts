import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import type { Client, Json } from '#tests/support/client.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';
import { importFile, sample } from '#tests/support/sheets.ts';

const customersOf = async (owner: Client) =>
  (await owner.get('/customers')).customers
    .map((each: Json) =>
      [each.name, each.phone, each.email, each.birth_date, each.gender].filter(Boolean).join(' '),
    )
    .toReversed();

test('customers keep their leading zeros, are found by phone, and lose nothing to a blank cell', async () => {
  const { owner } = await openRestaurant();
  await owner.post('/customers/add', { phone: '(020) 7946 0001', name: 'Sample M', birthDate: '1970-01-01' });
  expect(await importFile(owner, 'customers', sample('customers.csv'))).toMatchObject({
    created: 2,
    updated: 1,
    problems: [],
  });
  expect(await customersOf(owner)).toEqual([
    'Sample Müller (020) 7946 0001 mueller@example.com 1970-01-01',
    'Sample Zoë 07700900123 zoe@example.com 1990-04-03 female',
    'Sample Guest, Jr +12025550100 1985-12-25 male',
  ]);
  expect((await owner.get('/customers?filter=muller')).totalCustomers).toBe(1);
  expect(await importFile(owner, 'customers', sample('customers.csv'))).toMatchObject({
    created: 0,
    updated: 0,
  });
});

test('a row with no usable phone is skipped, and a bad detail is left out', async () => {
  const { owner } = await openRestaurant();
  const { problems, skipped } = await importFile(
    owner,
    'customers',
    `First Name,Last Name,Email Address,Phone Number,Birthday,Square Customer ID
    Sample,One,not an address,'+12025550101,0000-04-03,A
    Sample,Two,,,,B
    Sample,Three,,+1 202 555 0101,,C
    Sample,Four,,2.02556E+09,,D
    Sample,Five,,2025550105,2999-01-01,E`,
  );
  expect(problems.map(({ row, message }: Json) => `${row} ${message}`)).toEqual(
    [
      /^2 .*e-mail/,
      /^2 .*0000-04-03/,
      /^3 .*no phone/,
      /^4 .*already on row 2/,
      /^5 .*lost digits/,
      /^6 .*future/,
    ].map((words) => expect.stringMatching(words)),
  );
  expect(skipped).toBe(3);
  expect(await customersOf(owner)).toEqual(['Sample One +12025550101', 'Sample Five 2025550105']);
});

test('03/04/1990 is asked about, unless another date in the file settles it', async () => {
  const { owner } = await openRestaurant();
  const file = 'Name,Phone,DOB\nSample,2025550100,03/04/1990';
  const birthDateAfter = async (content: string, query?: string) => {
    const outcome = await importFile(owner, 'customers', content, query);
    return { ...outcome, date: (await owner.get('/customers/2025550100')).birth_date };
  };
  const unanswered = {
    date: null,
    questions: [{ id: 'dateOrder' }],
    problems: [{ row: 2, message: expect.stringContaining('03/04/1990') }],
  };
  expect(await birthDateAfter(file)).toMatchObject(unanswered);
  expect(await birthDateAfter(`${file}\nB,2,25/12/1990\nC,3,12/25/1990`)).toMatchObject(unanswered);
  expect(await birthDateAfter(file, 'dateOrder=monthFirst')).toMatchObject({
    date: '1990-03-04',
    problems: [],
  });
  expect(await birthDateAfter(`${file}\nB,2,25/12/1990`)).toMatchObject({
    date: '1990-04-03',
    questions: [],
  });
  for (const written of [
    '5 May 1991',
    '"May 5, 1991"',
    '05-May-1991',
    '1991/5/5',
    '5.5.1991',
    '1991-05-05 00:00:00',
  ])
    expect(await birthDateAfter(file.replace('03/04/1990', written))).toMatchObject({
      date: '1991-05-05',
      problems: [],
    });
});

test("a workbook's dates are read, and a phone that it has shortened is not", async () => {
  const { owner } = await openRestaurant();
  const born = { value: new Date('1990-04-03'), type: Date, format: 'mm/dd/yyyy' };
  const rows = [
    ['Name', 'Phone', 'Birthday'],
    ['Sample A', '0412345678', born],
    ['Sample B', 412_345_679],
  ];
  const { problems } = await importFile(owner, 'customers', await writeXlsxFile(rows).toBuffer());
  expect(problems).toMatchObject([{ row: 3, message: expect.stringContaining('leading zero') }]);
  expect(await customersOf(owner)).toEqual(['Sample A 0412345678 1990-04-03']);
});

test('a surname is never dropped in silence', async () => {
  const { owner } = await openRestaurant();
  const rows = 'Sample,Rossi,2025550100';
  await expect(importFile(owner, 'customers', `Prénom,Nom,Tél\n${rows}`)).rejects.toThrow('headed "Name"');
  await importFile(owner, 'customers', `Nome,Cognome,Cell #\n${rows}`);
  expect(await customersOf(owner)).toEqual(['Sample Rossi 2025550100']);
});
