import { expect, test } from 'vitest';
import { approvalOf } from '#shared/access/approval.ts';
import { linkBareHub } from '#tests/support/bare-hub.ts';
import type { Client, Json } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { openLinkedCafe } from '#tests/support/linked.ts';
import { OWNER, signIn } from '#tests/support/owner.ts';
import { hire } from '#tests/support/pins.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const logOf = async (reader: Client, query = '') =>
  (await reader.get(`/audit${query}`)).map(({ subject, detail }: Json) => `${subject}: ${detail}`).reverse();

test('changes to prices, taxes and staff are logged with what they were, and other edits are not', async () => {
  const { owner, burger, cheese } = await openCafe();
  const taxId = await owner.addTax('VAT', 10, 'inclusive');

  await owner.post(`/menu-items/update/${burger}`, { title: 'Big Burger', price: 8 });
  await owner.post(`/menu-items/update/${burger}`, { title: 'Big Burger', price: 9.5, taxId });
  await owner.post(`/menu-items/addons/${burger}/update/${cheese}`, { title: 'Cheese', price: 2 });
  await owner.post(`/settings/taxes/${taxId}/update`, { title: 'VAT', rate: 12.5, type: 'inclusive' });
  const { username } = await hire(owner, { name: 'Sam', pin: '4071' });
  await owner.post(`/users/update/${username}`, {
    name: 'Sam',
    designation: 'Manager',
    userScopes: ['REPORTS'],
  });
  await owner.delete(`/users/delete/${username}`);
  await owner.post('/settings/house-rules', { voidsNeedManager: true });

  expect(await logOf(owner, '?kind=price')).toEqual([
    'Big Burger: $8.00 → $9.50',
    'Big Burger: Taxes: none → VAT',
    'Big Burger (Cheese): $1.50 → $2.00',
    'VAT: 10% inclusive → 12.5% inclusive',
  ]);
  expect(await logOf(owner, '?kind=staff&type=today')).toEqual([
    'Sam: Added, with POS',
    'Sam: New PIN',
    'Sam: Designation: none → Manager. Given REPORTS. No longer has POS',
    'Sam: Removed',
  ]);
  expect(await logOf(owner, '?perPage=1')).toEqual(['Every void needs a manager and a reason: Set to on']);
  expect(await logOf(owner, '?type=yesterday')).toEqual([]);
});

test("a manager's PIN approves one command, nobody else's does, and guesses are slowed", async () => {
  const { hub, owner, fries } = await openCafe();
  const manager = await hire(owner, { name: 'Max', pin: '4071', designation: 'Floor Manager' });
  const sam = await hire(owner, { name: 'Sam', pin: '9362' });
  const cashier = await signIn(hub.url, { ...OWNER, username: sam.username });
  async function cancel(approval?: string) {
    const orderIds = [(await cashier.send([fries])).orderId];
    return cashier.try(
      'POST',
      '/orders/cancel',
      { orderIds },
      approval ? { 'servery-approval': approval } : {},
    );
  }
  const [max, theOwner] = await cashier.get('/approvers');
  expect([max, theOwner.pinDigits]).toEqual([{ id: manager.userId, name: 'Max', pinDigits: 4 }, null]);

  expect((await cancel(approvalOf(manager.userId, '4071'))).status).toBe(200);
  expect((await cancel(approvalOf(theOwner.id, OWNER.password))).status).toBe(200);
  expect(await cancel()).toMatchObject({ status: 403, body: { needsManager: true } });
  for (const approval of [approvalOf(sam.userId, sam.pin), `${manager.userId} %`, 'nobody'])
    expect((await cancel(approval)).status).toBe(400);

  for (let guess = 0; guess < 4; guess++) await cancel(approvalOf(manager.userId, '0000'));
  expect((await cancel(approvalOf(manager.userId, '4071'))).status).toBe(429);
});

test('entries and house rules made at both ends while apart all stand', async () => {
  const { atHub, inCloud, internet, expectEqual } = await openLinkedCafe();

  internet.cut();
  await atHub.post('/settings/house-rules', { tips: true });
  await inCloud.post('/settings/house-rules', { serviceRate: 12.5 });
  internet.mend();
  await expectEqual();

  for (const end of [atHub, inCloud]) {
    expect(await end.get('/settings/house-rules')).toMatchObject({
      tips: true,
      serviceRate: 12.5,
      expo: false,
    });
    expect((await logOf(end)).sort()).toEqual(['Service charge, %: Set to 12.5', 'Tips: Set to on']);
  }
});

test('a hub can neither rewrite nor remove an entry', async () => {
  const inCloud = await (await startCloud()).register();
  await inCloud.post('/settings/house-rules', { tips: true });
  const [{ id }] = await inCloud.get('/audit');
  const hub = await linkBareHub(inCloud);

  await hub.send([[{ table: 'audit', id, kind: 'update', fields: { detail: 'Nothing to see' } }]]);
  await hub.send([[{ table: 'audit', id, kind: 'delete', fields: {} }]]);

  expect(await logOf(inCloud)).toEqual(['Tips: Set to on']);
});
