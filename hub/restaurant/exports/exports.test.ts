import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import { expect, test, vi } from 'vitest';
import { Reader } from '#core/db/reader.ts';
import { REPORT_SECTIONS } from '#shared/api/exports.ts';
import type { Client, Json } from '#tests/support/client.ts';
import { openCafe } from '#tests/support/restaurant.ts';
import { exported, importFile } from '#tests/support/sheets.ts';
import { withShifts } from '#tests/support/shifts.ts';
import { csvFile } from './csv.ts';
import { EVERY_DAY } from './days.ts';
import { invoicesTable } from './invoices.ts';

const rowsOf = async (client: Client, path: string, delimiter = ','): Promise<Json[]> =>
  parse(await exported(client, path), { bom: true, columns: true, delimiter });
const sumOf = (rows: Json[], column: string) =>
  rows.reduce((all, row) => all + Math.round(Number(row[column]) * 100), 0) / 100;
const dayIn = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

/** Two business days in Kolkata with every kind of money, and a bill that is paid across both. */
async function tradeTwoDays() {
  const { hub, owner, burger, fries, water, atTable } = await openCafe({ timeZone: 'Asia/Kolkata' });
  const [first, second] = [dayIn(2), dayIn(3)];
  hub.setTime(`${first}T20:00+05:30`);
  const rules = { tips: true, splitBills: true, discounts: true, cashRounding: 0.05, serviceRate: 12.5 };
  const { tillA, cash, card, open, sell, close } = await withShifts(owner, rules);
  const dish = async (title: string, price: number, ...tax: Parameters<typeof owner.addTax>) =>
    (await owner.addItem({ title, price, taxId: await owner.addTax(...tax) })).id;
  const pie = await dish('=Pie', 13.98, '+Levy', 5, 'exclusive');
  const wine = await dish('-Wine', 28.9, 'VAT', 22, 'inclusive');
  const shift = await open(tillA, 100);

  const pieSale = await sell(pie, tillA);
  const slow = [(await owner.send([burger, fries])).orderId];
  await owner.post('/bills/pay', { orderIds: slow, due: 11, amount: 5, paymentTypeId: cash, tip: 1 });
  // Past midnight, but the same business day.
  hub.setTime(`${second}T01:30+05:30`);
  const orderIds = [(await owner.send([pie, wine, burger], atTable)).orderId];
  await owner.post('/orders/discount', { orderIds, percent: 10, reason: 'A long wait' });
  await owner.post('/bills/split', { orderIds, plan: { by: 'even', ways: 2 } });
  const { shares } = (await owner.post('/orders/complete-order-payment-summary', { orderIds })).orders[0];
  for (const [place, paymentTypeId] of [cash, card].entries()) {
    const { id: shareId, total: due } = shares[place];
    await owner.post('/bills/pay', { orderIds, shareId, due, paymentTypeId, tip: 3.33 });
  }
  await owner.post(`/invoices/${shares[1].id}/refund`, { amount: 4.01, reason: '@Corked' });
  await close(shift, 100);

  hub.setTime(`${second}T12:00+05:30`);
  await owner.post('/bills/pay', { orderIds: slow, due: 6, paymentTypeId: card });
  await owner.post(`/invoices/${pieSale.invoiceId}/refund`, { reason: 'Cold' });
  const comped = [(await owner.send([water])).orderId];
  await owner.post('/orders/discount', { orderIds: comped, comp: true, reason: 'A regular' });
  await owner.pay(comped);
  await owner.post('/orders/write-off', { orderIds: [(await owner.send([wine])).orderId], reason: 'Left' });
  return { owner, first, second };
}

test('the journal balances each day, and it and every other file agree with Reports to the cent', async () => {
  const { owner, first, second } = await tradeTwoDays();
  const both = `from=${first}&to=${second}`;
  const journal = await rowsOf(owner, `journal?${both}`);

  for (const day of [first, second]) {
    const period = `from=${day}&to=${day}`;
    const report = await owner.get(`/reports?${period}`);
    const entry = await rowsOf(owner, `journal?${period}`);
    expect(entry).toEqual(journal.filter((row) => row.Date === day));
    expect(sumOf(entry, 'Debit')).toBe(sumOf(entry, 'Credit'));
    const credited = (...accounts: string[]) => {
      const rows = entry.filter((row) => accounts.some((account) => row.Account.startsWith(account)));
      return Math.round((sumOf(rows, 'Credit') - sumOf(rows, 'Debit')) * 100) / 100;
    };
    expect(report).toMatchObject({
      netRevenue: credited('Sales', 'Discounts', 'Service charge', 'Refunds'),
      taxTotal: credited('Tax'),
      discountTotal: 0 - credited('Discounts'),
      serviceTotal: credited('Service charge'),
      tipsTotal: credited('Tips'),
      roundingTotal: credited('Cash rounding'),
      writtenOffTotal: credited('Memo: unbilled'),
    });
    expect(credited('Payment differences')).toBe(0);

    const invoices = await rowsOf(owner, `invoices?${period}`);
    const lines = await rowsOf(owner, `invoice-lines?${period}`);
    for (const rows of [invoices, lines])
      expect(report).toMatchObject({
        netRevenue: sumOf(rows, 'Net'),
        taxTotal: sumOf(rows, 'Tax'),
        revenueTotal: sumOf(rows, 'Total'),
        discountTotal: sumOf(rows, 'Discounts'),
        serviceTotal: sumOf(rows, 'Service charge'),
      });
    expect(sumOf(invoices, 'Tips')).toBe(report.tipsTotal);
    expect(sumOf(invoices, 'Cash rounding')).toBe(report.roundingTotal);
    expect(sumOf(lines, 'Quantity')).toBe(sumOf(report.byItem, 'quantity'));
    for (const { title, rate, type, base, amount } of report.byTax) {
      const name = `${title} (${rate}%, ${type})`;
      expect(credited(`Tax: ${name}`)).toBe(amount);
      expect([sumOf(invoices, `Tax: ${name}`), sumOf(invoices, `Charged on: ${name}`)]).toEqual([
        amount,
        base,
      ]);
    }
    for (const { title, total } of report.byPaymentType)
      expect(sumOf(invoices, `Paid: ${title ?? 'No payment type'}`)).toBe(total);
    for (const section of ['days', 'hours', 'items', 'categories', 'payment-types', 'staff'])
      expect(sumOf(await rowsOf(owner, `report?${period}&section=${section}`), 'Total'), section).toBe(
        report.revenueTotal,
      );
  }

  // 5.00 and its tip were in the drawer a day before their invoice.
  expect(journal.filter((row) => row.Account.startsWith('Part payments'))).toMatchObject([
    { Date: first, Debit: '', Credit: '6', 'Journal number': `SJ-${first.replaceAll('-', '')}-USD` },
    { Date: second, Debit: '6', Credit: '', Currency: 'USD' },
  ]);
  const invoices = await rowsOf(owner, `invoices?${both}&decimalMark=comma`, ';');
  expect(invoices.filter((row) => row.Document === 'Credit note')).toMatchObject([
    { 'Business day': first, Issued: expect.stringContaining(`${second} 01:30`), Reason: "'@Corked" },
    { Total: '-14,68', 'Cash rounding': '-0,02', 'Credits invoice': invoices[0].Number },
  ]);
  expect(await rowsOf(owner, 'shifts')).toMatchObject([{ 'Opening float': '100', Counted: '100' }]);
  expect(await rowsOf(owner, `audit?${both}&kind=writeOff`)).toMatchObject([{ Amount: '28.9' }]);

  const sections = REPORT_SECTIONS.map((section) => `report?section=${section}&${both}`);
  const cells: string[] = [];
  for (const path of [...sections, ...['invoice-lines', 'audit', 'journal'].map((name) => `${name}?${both}`)])
    cells.push(...(await rowsOf(owner, path)).flatMap((row) => Object.values<string>(row)));
  expect(cells).toEqual(expect.arrayContaining(["'=Pie", "'-Wine", "'+Levy", "'@Corked"]));
  expect(cells.filter((cell) => /^[=+\-@]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);

  for (const path of ['invoices', 'invoice-lines', 'journal', 'report', 'audit'])
    await expect(exported(owner, `${path}?from=${second}&to=${first}`)).rejects.toThrow(/400.*after it ends/);
});

test('customers are exported once each, over several parts, and import back unchanged', async () => {
  const { owner } = await openCafe();
  const guests = Array.from({ length: 120 }, (_, n) => `"=Guest, ${n}",0${7700900100 + n},,1990-04-03,other`);
  await importFile(owner, 'customers', ['Name,Phone,Email,Birth date,Gender', ...guests].join('\n'));
  const rows = await rowsOf(owner, 'customers');
  expect(new Set(rows.map((row) => row.Phone)).size).toBe(rows.length);
  expect(rows).toHaveLength((await owner.get('/customers')).totalCustomers);
  expect(rows).toContainEqual(expect.objectContaining({ Name: "'=Guest, 119", Phone: "'07700900219" }));
  for (const mark of ['point', 'comma'])
    expect(
      await importFile(owner, 'customers', await exported(owner, `customers?decimalMark=${mark}`)),
    ).toMatchObject({
      created: 0,
      updated: 0,
      skipped: 0,
      unchanged: rows.length,
    });
});

test('each currency has its own journal entry, and a failure part way breaks the download', async () => {
  const { owner, fries } = await openCafe();
  for (const currency of ['USD', 'JPY']) {
    await owner.post('/settings/store-setting', { currency });
    await owner.pay([(await owner.send([fries])).orderId]);
  }
  const period = `from=${dayIn(-2)}&to=${dayIn(2)}`;
  const journal = await rowsOf(owner, `journal?${period}`);
  expect(journal.map((row) => `${row.Currency} ${row.Debit}/${row.Credit}`).sort()).toEqual([
    'JPY /3',
    'JPY 3/',
    'USD /3',
    'USD 3/',
  ]);
  expect(new Set(journal.map((row) => row['Journal number'])).size).toBe(2);
  await owner.post('/alchoholinventory/addandupdate', { name: '@Gin', total_quantity_ml: 700 });
  expect(await rowsOf(owner, 'stock')).toMatchObject([{ Name: "'@Gin", 'In stock (ml)': '700' }]);

  const findEach = vi
    .spyOn(Reader.prototype, 'findEach')
    .mockRejectedValue(new Error('The database went away'));
  await expect(exported(owner, `invoices?${period}`).finally(() => findEach.mockRestore())).rejects.toThrow(
    'terminated',
  );
});

test.each([0, 2])(
  'the first card sale, after %i in cash and during an export, does not break it',
  async (sales) => {
    const { hub, tenantId, owner, fries } = await openCafe();
    const { tillA, cash, card, open, sell } = await withShifts(owner);
    await open(tillA, 100);
    for (let count = 0; count < sales; count++) await sell(fries, tillA, cash);

    const begun = await invoicesTable(hub.database.reader(tenantId), EVERY_DAY);
    await sell(fries, tillA, card);
    await sell(fries, tillA, cash);
    const { body } = csvFile('invoices', begun, { decimalMark: 'point' });
    const rows: Json[] = parse(await buffer(body), { bom: true, columns: true });
    expect(rows.map((row) => row['Paid: Cash'])).toEqual(Array(sales).fill('3'));
    expect(await rowsOf(owner, 'invoices?type=last_7days')).toHaveLength(sales + 2);
  },
);
