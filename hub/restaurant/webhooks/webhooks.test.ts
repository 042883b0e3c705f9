import { createHmac, randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WEBHOOK_EVENTS } from '#shared/api/webhooks.ts';
import { Client, type Json } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { openLinkedCafe } from '#tests/support/linked.ts';
import { orderOf, OWNER, signIn, type Owner } from '#tests/support/owner.ts';
import { enquiryFrom, settledDeliveries, startReceiver, type Post } from '#tests/support/receiver.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const HOOKS = '/settings/webhooks';
const HOUR_MS = 3_600_000;
// Only ever a label: a test's network takes every connection to its own receiver.
const PUBLIC = '93.184.215.14';
const AS_CUSTOMER = { customerType: 'CUSTOMER', customerId: '5550100300' };

async function openReceiver() {
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  return receiver;
}

async function hookUp(owner: Client, url: string) {
  for (const event of WEBHOOK_EVENTS) await owner.post(HOOKS, { event, url: `${url}/${event}` });
}

async function openHookedCafe() {
  const [cafe, receiver] = [await openCafe({}, { at: Date.now() }), await openReceiver()];
  await hookUp(cafe.owner, receiver.url);
  await cafe.owner.post('/customers/add', { phone: AS_CUSTOMER.customerId, name: 'Zoë & Co\r\n=1' });
  const sell = async (details?: object) =>
    cafe.owner.pay([(await cafe.owner.send([cafe.fries], details)).orderId]);
  /** Lets time pass, and answers the log once what fell due has been tried. */
  async function after(milliseconds: number) {
    cafe.hub.passTime(milliseconds);
    await cafe.hub.chores.runAll();
    return settledDeliveries(cafe.owner);
  }
  return { ...cafe, receiver, sell, after };
}

function enquire({ url }: { url: string }, name: string, slug = 'test-kitchen') {
  return new Client(url).post(`/venues/${slug}/class-enquiry`, enquiryFrom(name));
}

/** As `docs/api.md` tells a receiver to. */
function isSigned({ headers, body }: Post, secret: string) {
  const signature = createHmac('sha256', Buffer.from(secret.slice('whsec_'.length), 'base64'))
    .update(`${String(headers['webhook-id'])}.${String(headers['webhook-timestamp'])}.`)
    .update(body)
    .digest('base64');
  return headers['webhook-signature'] === `v1,${signature}`;
}

test('each invoice is posted once and signed, however it was paid, and a refused payment is not', async () => {
  const { owner, fries, receiver, sell } = await openHookedCafe();
  const paidAtOnce = orderOf([fries], { orderId: randomUUID(), netTotal: 3, taxTotal: 0, total: 3 });
  const offline = randomUUID();

  const rounds = [await owner.send([fries], AS_CUSTOMER), await owner.send([fries], AS_CUSTOMER)];
  const orderIds = rounds.map(({ orderId }) => orderId);
  await expect(owner.pay(orderIds, { total: 1 })).rejects.toThrow('409');
  await owner.pay(orderIds);
  for (let twice = 0; twice < 2; twice++) {
    await owner.post('/pos/create-order-and-invoice', paidAtOnce);
    await owner.replay(fries, offline);
  }

  const log = await settledDeliveries(owner);
  expect(log).toMatchObject(
    [1, 2, 3].map((n) => ({
      reference: `A-00000${n}`,
      state: 'delivered',
      attempts: 1,
      lastAnswer: '200 OK',
    })),
  );
  const posts = log.map(({ id }) => receiver.posts.find(({ headers }) => headers['webhook-id'] === id));
  expect(posts).toMatchObject([
    {
      path: '/order.paid',
      headers: { 'content-type': expect.stringContaining('application/x-www-form-urlencoded') },
      fields: {
        ...{ name: 'Zoë & Co\r\n=1', number: '5550100300', total: '6', currency: 'USD' },
        ...{ event: 'order.paid', delivery_id: log[0].id, invoice_no: 'A-000001' },
      },
    },
    { fields: { name: '', number: '', total: '3' } },
    { fields: { name: '', number: '', invoice_no: 'A-000003' } },
  ]);

  const { secret } = await owner.get(HOOKS);
  await owner.post(`${HOOKS}/renew-secret`);
  await sell();
  await settledDeliveries(owner);
  const renewed = (await owner.get(HOOKS)).secret;
  expect(receiver.posts.map((post) => isSigned(post, secret))).toEqual([true, true, true, false]);
  expect(receiver.posts.map((post) => isSigned(post, renewed))).toEqual([false, false, false, true]);

  await owner.post(HOOKS, { event: 'order.paid', url: '' });
  await sell();
  expect(await settledDeliveries(owner)).toHaveLength(4);
});

test('a party is posted as it is seated, by whichever form, and an enquiry as multipart', async () => {
  const { owner, receiver } = await openHookedCafe();
  const date = new Date(Date.now() + HOUR_MS).toISOString();
  const book = async (phone: string, status = 'booked') => {
    const tableId = await owner.addTable(phone);
    return { tableId, id: await owner.book(tableId, phone, { date, status }) };
  };

  await book('5550100001', 'occupied');
  await owner.post(`/reservations/update-status/${(await book('5550100002')).id}`, { status: 'occupied' });
  const { id, tableId } = await book('5550100003');
  for (const notes of ['Seated', 'Still seated'])
    await owner.post(`/reservations/update/${id}`, { date, tableId: [tableId], status: 'occupied', notes });
  await book('5550100004');
  await settledDeliveries(owner);
  expect(receiver.posts.map(({ path, fields }) => `${path} ${fields.name} ${fields.number}`).sort()).toEqual(
    [1, 2, 3].map((n) => `/reservation.occupied Sample Guest 555010000${n}`),
  );

  await enquire(owner, 'अतिथि "नमूना"');
  await settledDeliveries(owner);
  const { secret } = await owner.get(HOOKS);
  expect(receiver.posts.filter((post) => isSigned(post, secret))[3]).toMatchObject({
    path: '/class.enquiry',
    headers: { 'content-type': expect.stringContaining('multipart/form-data') },
    fields: enquiryFrom('अतिथि "नमूना"'),
  });
});

test('a failing delivery is tried for a day under one id, through a restart, can be sent again, and is forgotten in a week', async () => {
  const { hub, owner, receiver, sell, after } = await openHookedCafe();
  receiver.answer = (reply) => reply.writeHead(503).end('Zoë is unknown here');
  await sell(AS_CUSTOMER);
  let [delivery] = await settledDeliveries(owner);
  expect(delivery).toMatchObject({ state: 'waiting', lastAnswer: '503 Service Unavailable' });
  await hub.restart();
  expect(await after(9000)).toMatchObject([{ attempts: 1 }]);

  while (delivery.state === 'waiting')
    [delivery] = await after(Date.parse(delivery.nextAttemptAt) - hub.database.clock());
  expect(delivery).toMatchObject({ state: 'failed', attempts: 11 });
  const times = receiver.posts.map(({ headers }) => Number(headers['webhook-timestamp']));
  const waits = times.slice(1).map((time, index) => time - (times[index] ?? 0));
  expect(waits).toEqual([10, 60, 300, 900, 1800, 3600, 7200, 14_400, 28_800, 28_800]);

  receiver.answer = (reply) => reply.writeHead(204).end();
  await owner.post(`${HOOKS}/deliveries/${delivery.id}/send-again`);
  await expect.poll(() => settledDeliveries(owner)).toMatchObject([{ state: 'delivered', attempts: 12 }]);
  expect(receiver.posts.map(({ fields }) => fields.delivery_id)).toEqual(Array(12).fill(delivery.id));

  expect(await after(6 * 24 * HOUR_MS)).toHaveLength(1);
  expect(await after(2 * 24 * HOUR_MS)).toEqual([]);
});

test('what is erased, or cleared by going live, while its delivery waits is never sent', async () => {
  const { owner, atTable, receiver, sell, after } = await openHookedCafe();
  receiver.answer = (reply) => reply.writeHead(500).end();
  await sell(AS_CUSTOMER);
  await owner.book(atTable.tableId, AS_CUSTOMER.customerId, { status: 'occupied' });
  await enquire(owner, 'Sample Guest');
  await settledDeliveries(owner);

  await owner.delete(`/customers/${AS_CUSTOMER.customerId}/delete`);
  await owner.delete(`/enquiries/${(await owner.get('/enquiries')).enquiries[0].id}`);
  expect((await after(HOUR_MS)).map(({ state }) => state)).toEqual(['waiting', 'withdrawn', 'withdrawn']);
  expect(receiver.posts.slice(3)).toMatchObject([{ fields: { name: '', number: '', total: '3' } }]);

  await owner.post('/go-live', { sales: 'clear', removeSample: false, confirmation: 'delete 1 order' });
  expect(await after(HOUR_MS)).toMatchObject([{ event: 'class.enquiry' }]);
  expect(receiver.posts).toHaveLength(4);
});

test('a receiver that hangs holds up no sale, no other webhook and no restart, and gets four posts at a time', async () => {
  const { hub, owner, receiver, sell, after } = await openHookedCafe();
  const states = async () =>
    (await owner.get(`${HOOKS}/deliveries`)).deliveries.map(({ state }: Json) => state);
  receiver.answer = (reply, { path }) => path === '/order.paid' || reply.end();

  for (let sale = 0; sale < 6; sale++) await sell();
  await enquire(owner, 'Sample Guest');
  await expect.poll(states).toEqual(['delivered', 'waiting', 'waiting', ...Array(4).fill('sending')]);
  await expect.poll(() => receiver.posts).toHaveLength(5);

  receiver.answer = (reply) => reply.end();
  await hub.restart();
  // Had stopping waited for them, the four would each have a failed attempt behind them.
  expect(await after(60_000)).toMatchObject(Array(7).fill({ state: 'delivered', attempts: 1 }));
});

test('a test sends sample fields once, and keeps only the start of an endless answer', async () => {
  const { owner, receiver } = await openHookedCafe();
  const flood = (reply: ServerResponse) =>
    reply.write('no '.repeat(10_000), (error) => error || flood(reply));
  receiver.answer = (reply) => flood(reply.writeHead(400));
  await owner.post(`${HOOKS}/test`, { event: 'order.paid' });
  await settledDeliveries(owner);
  receiver.answer = (reply) => reply.destroy();
  await owner.post(`${HOOKS}/test`, { event: 'class.enquiry' });

  expect(await settledDeliveries(owner)).toMatchObject([
    { isTest: true, state: 'failed', lastAnswer: `400 Bad Request: ${'no '.repeat(66)}no` },
    { isTest: true, state: 'failed', lastAnswer: 'The receiver hung up without answering.' },
  ]);
  expect(receiver.posts[0]?.fields).toMatchObject({ name: 'Sample Guest', test: 'true' });
});

test('of a linked hub and cloud, only the end where it happened sends, with the one secret', async () => {
  const [fromHub, fromCloud] = [await openReceiver(), await openReceiver()];
  // The address is the hub's receiver. Whatever the cloud sends to it reaches the other.
  const cloud = await startCloud({ reach: { ...fromCloud.network(), allows: () => true } });
  const { hub, atHub, inCloud, fries, inStep, expectEqual } = await openLinkedCafe({ cloud });
  await hookUp(inCloud, fromHub.url);
  await inStep();

  const seat = async (end: Owner, phone: string) =>
    end.book(await end.addTable(phone), phone, { status: 'occupied' });
  await atHub.pay([(await atHub.send([fries])).orderId]);
  await inCloud.replay(fries);
  await seat(atHub, '5550100001');
  await seat(inCloud, '5550100002');
  await enquire(hub, 'At the hub');
  await enquire(cloud, 'In the cloud');
  expect((await expectEqual()).enquiries).toHaveLength(2);

  await Promise.all([hub.chores.runAll(), cloud.chores.runAll()]);
  const { secret } = await atHub.get(HOOKS);
  for (const [end, { posts }, number, full_name] of [
    [atHub, fromHub, '5550100001', 'At the hub'],
    [inCloud, fromCloud, '5550100002', 'In the cloud'],
  ] as const) {
    expect(await settledDeliveries(end)).toMatchObject(WEBHOOK_EVENTS.map((event) => ({ event })));
    expect(posts.toSorted((a, b) => a.path.localeCompare(b.path))).toMatchObject([
      { fields: { full_name } },
      { fields: { event: 'order.paid' } },
      { fields: { number } },
    ]);
    expect(posts.every((post) => isSigned(post, secret))).toBe(true);
  }

  await atHub.delete(`/enquiries/${(await atHub.get('/enquiries')).enquiries[0].id}`);
  expect((await expectEqual()).enquiries).toHaveLength(1);
});

test("two cloud nodes send a delivery once between them, and one restaurant's silent receiver delays no other", async () => {
  const receiver = await openReceiver();
  const reach = receiver.network({ 'hooks.test': [PUBLIC] });
  const first = await startCloud({ reach });
  const hasRoom = first.engine.kind === 'postgres';
  const second = hasRoom ? await startCloud({ reach, openEngine: first.openEngine }) : first;
  const silent = await first.register({ ...OWNER, username: 'silent@example.com' }, { biz_name: 'Silent' });
  await first.register();
  const owner = await signIn(second.url);
  await hookUp(silent, 'http://hooks.test/silent');
  await hookUp(owner, 'http://hooks.test/own');
  const own = () => receiver.posts.filter(({ path }) => path.startsWith('/own'));
  receiver.answer = (reply, { path }) => path.startsWith('/silent') || reply.writeHead(500).end();

  for (let sent = 0; sent < 5; sent++) await enquire(first, 'Sample Guest', 'silent');
  await Promise.all([first, second, first, second].map((node) => enquire(node, 'Sample Guest')));
  await settledDeliveries(owner);
  expect(own()).toHaveLength(4);

  for (const node of new Set([first, second])) {
    node.passTime(20_000);
    node.chores.shareOut(() => Promise.resolve(true));
  }
  await Promise.all([first.chores.runAll(), second.chores.runAll()]);
  expect(await settledDeliveries(owner)).toMatchObject(Array(4).fill({ attempts: 2 }));
  expect(own()).toHaveLength(8);
  expect((await silent.get(`${HOOKS}/deliveries`)).deliveries).toMatchObject(Array(5).fill({ attempts: 0 }));
});
