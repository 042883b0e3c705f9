// Records what a release stores and answers, for released.test.ts to hold every later release to.
//   npx tsx tests/released/record.ts <that release's dist/hub/servery.js> <name>

import { randomUUID } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { orderOf, signIn, signUp } from '../support/owner.ts';
import { startProgram } from '../support/program.ts';
import { startListeningCloud } from './listening-cloud.ts';

const [program = '', name = ''] = process.argv.slice(2);
const data = mkdtempSync(join(tmpdir(), 'servery-release-'));
const start = () => startProgram([program, 'hub', '--data', data, '--host', '127.0.0.1', '--port', '0']);
const hub = await start();
const owner = await signUp(hub.url, { timeZone: 'America/Mexico_City' });

const taxId = await owner.addTax('VAT', 8.875, 'exclusive');
const { id: categoryId } = await owner.post('/settings/categories/add', { title: 'Alcohol' });
const choices = { variants: { Double: 11 }, addons: { Cheese: 1.5 } };
const burger = await owner.addItem({ title: 'Burger', price: 8, taxId, ...choices });
const { id: gin } = await owner.addItem({ title: 'Gin', price: 4, categoryId, noPreparation: true });
await owner.post('/alchoholinventory/addandupdate', { name: 'Gin', total_quantity_ml: 700 });
await owner.post(`/alchoholinventory/pours/${gin}`, { stock: 'Gin', ml: 30 });
const [tableId, booked] = [await owner.addTable('G1'), await owner.addTable('G2')];
const phone = '0550100123';
await owner.post('/customers/add', { phone, name: 'Sample Guest' });
const date = new Date(Date.now() + 86_400_000).toISOString();
await owner.post('/reservations/add', {
  customerId: phone,
  date,
  tableId: booked,
  peopleCount: 2,
  status: 'booked',
});
await owner.addStaff(['POS'], 'Cashier');
await owner.post('/tills/register');
await owner.post('/settings/print-setting', { isEnablePrint: true, footer: 'Sample footer' });

// It is switched off, so its tickets are still waiting when the hub stops.
const printer = { title: 'Grill', host: '127.0.0.1', port: 1, role: 'kitchen', paperWidth: 80 };
await owner.post('/printers/add', printer);

const line = { id: burger.id, variant_id: burger.options.Double, addons_ids: [burger.options.Cheese] };
const guest = { customerType: 'CUSTOMER', customerId: phone };
const keyed = {
  path: '/pos/create-order',
  key: randomUUID(),
  body: orderOf([{ ...line, notes: 'No nuts' }, gin], { deliveryType: 'dinein', tableId, ...guest }),
};
const reply = await owner.post(keyed.path, keyed.body, { 'idempotency-key': keyed.key });
const [paid, refunded] = [await owner.send([line]), await owner.send([burger.id])];
const [cash] = await owner.get('/settings/payment-types');
const { invoiceId } = await owner.pay([paid.orderId], { paymentTypeId: cash.id, tendered: 20 });
await owner.pay([refunded.orderId]);
await owner.post('/orders/cancel', { orderIds: [refunded.orderId], reason: 'Sample reason' });

const READS = `/pos/init /orders /kitchen /tills /users /customers /dashboard /menu-items /alchoholinventory
  /alchoholinventory/pours /reservations?type=tomorrow /invoices?type=today /invoices/${invoiceId}/receipt
  /reports?type=today /settings/store-setting /settings/print-setting /settings/taxes /go-live`.split(/\s+/);
const answers: Record<string, unknown> = {};
for (const path of READS) answers[path] = await owner.get(path);
const { paths } = await owner.get('/openapi.json');
const routes = Object.entries<object>(paths).flatMap(([path, methods]) =>
  Object.keys(methods).map((method) => `${method} ${path}`),
);
const record = { at: Date.now(), cookie: owner.cookie, keyed: { ...keyed, reply }, routes, answers };

await hub.stop();
const here = import.meta.dirname;
writeFileSync(join(here, `${name}.db.gz`), gzipSync(readFileSync(join(data, 'servery.db'))));

// Then what it says to a cloud: a whole copy, and a sale from its log.
const [cloud, linked] = [await startListeningCloud(), await start()];
const again = await signIn(linked.url);
await again.post('/cloud/link', { url: cloud.url, code: 'any' });
await again.pay([(await again.send([gin])).orderId]);
while ((await again.get('/cloud/status')).pending > 0);
const synced = { transactions: cloud.transactions, report: await again.get('/reports?type=today') };
await linked.stop();
cloud.stop();

writeFileSync(join(here, `${name}.json`), `${JSON.stringify({ ...record, synced })}\n`);
rmSync(data, { recursive: true });
