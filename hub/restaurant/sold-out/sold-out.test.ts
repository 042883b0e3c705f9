import { expect, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { conflictsAt, openLinkedCafe } from '#tests/support/linked.ts';
import { orderOf, type Line } from '#tests/support/owner.ts';
import { openCafe } from '#tests/support/restaurant.ts';

const mark = (client: Client, id: string, body: object) => client.post(`/menu-items/${id}/sold-out`, body);
const tryOrder = (client: Client, lines: Line[]) => client.try('POST', '/pos/create-order', orderOf(lines));
const refusal = (status: number, message: string) => ({ status, body: { message } });

test('a dish that a cook marks sold out is refused by name, and shown so to guests, until it is back', async () => {
  const { hub, owner, fries, water } = await openCafe();
  const cook = await owner.addStaff(['KITCHEN']);
  await owner.post('/settings/store-setting', { isQRMenuEnabled: true });
  const { uniqueQRCode } = await owner.get('/settings/store-setting');
  const guestSees = async () => (await new Client(hub.url).get(`/qrmenu/${uniqueQRCode}`)).menuItems[1];
  const { orderId } = await owner.send([fries]);
  expect(await guestSees()).toMatchObject({ title: 'Fries', sold_out: false });

  await mark(cook, fries, { soldOut: true });
  expect(await tryOrder(owner, [water, fries])).toMatchObject(refusal(409, 'Fries is sold out.'));
  expect(await guestSees()).toMatchObject({ sold_out: true });
  // Neither a retry of an earlier order nor its void is a new portion.
  await owner.send([fries], { orderId });
  await owner.setItems(orderId, 'cancelled');
  expect(await owner.get(`/menu-items/${fries}`)).toMatchObject({ sold_out: true, left: 0 });

  for (const body of [{}, { soldOut: true, left: 2 }, { left: -1 }, { left: 1.5 }, { soldOut: 'yes' }])
    expect((await cook.try('POST', `/menu-items/${fries}/sold-out`, body)).status).toBe(400);
  await mark(cook, fries, { soldOut: false });
  expect((await owner.send([fries])).tokenNo).toBe(2);
  expect(await guestSees()).toMatchObject({ sold_out: false });
});

test('a countdown falls with each sale, and takes back only what was voided unmade', async () => {
  const { owner, burger, cheese } = await openCafe();
  const left = async () => (await owner.get('/sold-out'))[0].left;
  await mark(owner, burger, { left: 5 });
  const made = await owner.send([burger]);
  const unmade = await owner.send([{ id: burger, quantity: 2 }]);

  expect(
    await tryOrder(owner, [
      { id: burger, quantity: 2 },
      { id: burger, addons_ids: [cheese] },
    ]),
  ).toMatchObject(refusal(409, 'Burger: only 2 left, and this order has 3.'));
  const underpaid = { ...orderOf([burger]), netTotal: 1, taxTotal: 0, total: 1 };
  expect((await owner.try('POST', '/pos/create-order-and-invoice', underpaid)).status).toBe(409);
  expect(await left()).toBe(2);

  await owner.setItems(made.orderId, 'completed');
  await owner.post('/orders/cancel', { orderIds: [made.orderId, unmade.orderId] });
  expect(await left()).toBe(4);
});

test('of the tills racing for the last one, one gets it, and a sale made out of reach is kept and flagged', async () => {
  const { owner, fries } = await openCafe();
  await mark(owner, fries, { left: 1 });

  const answers = await Promise.all([1, 2, 3, 4].map(() => tryOrder(owner, [fries])));
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409, 409, 409]);

  await owner.replay(fries);
  expect(await owner.get('/offline-sales/to-check')).toMatchObject([{ differences: ['Fries is sold out.'] }]);
  expect(await owner.get('/sold-out')).toEqual([{ id: fries, left: 0 }]);
});

test('what the cloud sets is not undone by what the hub sells meanwhile', async () => {
  const { atHub, inCloud, internet, fries, burger, cheese, inStep, expectEqual } = await openLinkedCafe();
  await mark(inCloud, fries, { left: 9 });
  await inStep();
  await atHub.send([fries]);
  await inStep();
  expect(await inCloud.get('/sold-out')).toEqual([{ id: fries, left: 8 }]);

  internet.cut();
  await mark(inCloud, fries, { soldOut: true });
  await inCloud.post(`/menu-items/addon-groups/${burger}/add`, { title: 'Top', addonIds: [cheese] });
  await atHub.send([fries]);
  internet.mend();

  await expectEqual();
  expect(await tryOrder(atHub, [fries])).toMatchObject(refusal(409, 'Fries is sold out.'));
  expect(await conflictsAt(atHub)).toEqual([]);
});
