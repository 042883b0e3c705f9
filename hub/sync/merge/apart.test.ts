import { expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { conflictsAt, openLinkedCafe } from '#tests/support/linked.ts';
import { OWNER, signIn } from '#tests/support/owner.ts';
import { uploadPhoto } from '#tests/support/photo.ts';

const PHONE = '5550100200';
const HOUR = 60 * 60 * 1000;

/** The hub's clock is an hour behind, so of two edits made while apart the cloud's is the later. */
async function cafeThatWillBeCutOff() {
  const cafe = await openLinkedCafe();
  cafe.cloud.passTime(HOUR);
  return {
    ...cafe,
    /** Resolves to the records, once both ends are equal again. */
    whileApart: async (edits: () => Promise<unknown>) => {
      await cafe.inStep();
      cafe.internet.cut();
      await edits();
      cafe.cloud.passTime(1);
      cafe.internet.mend();
      return cafe.expectEqual();
    },
  };
}

test('a price changed here and a title there are both kept, with the sales made meanwhile', async () => {
  const { atHub, inCloud, burger, whileApart } = await cafeThatWillBeCutOff();

  await whileApart(async () => {
    await atHub.post(`/menu-items/update/${burger}`, { title: 'Burger', price: 9 });
    await inCloud.post(`/menu-items/update/${burger}`, { title: 'House burger', price: 8 });
    await atHub.pay([(await atHub.send([burger])).orderId]);
  });

  expect(await atHub.get(`/menu-items/${burger}`)).toMatchObject({ title: 'House burger', price: 9 });
  expect(await inCloud.get('/reports?type=last_7days')).toMatchObject({ ordersCount: 1, revenueTotal: 9 });
  expect(await conflictsAt(atHub)).toEqual([]);
});

test('of one price changed at both ends the later stands, and both ends say so until one dismisses it', async () => {
  const { atHub, inCloud, burger, whileApart, inStep } = await cafeThatWillBeCutOff();

  await whileApart(async () => {
    await atHub.post(`/menu-items/update/${burger}`, { title: 'Burger', price: 8.5 });
    await inCloud.post(`/menu-items/update/${burger}`, { title: 'Burger', price: 9 });
  });

  expect(await conflictsAt(atHub)).toEqual([
    'The price of the menu item “Burger” was changed both at the hub and in the cloud. The later change stands: $9.00, not $8.50.',
  ]);
  const [{ id }] = await inCloud.get('/sync/conflicts');
  await inCloud.post(`/sync/conflicts/${id}/dismiss`);
  await inStep();
  expect(await conflictsAt(atHub)).toEqual([]);
});

test("an edit made after seeing the other end's wins, though its clock is an hour behind", async () => {
  const { atHub, inCloud, burger, inStep, expectEqual } = await cafeThatWillBeCutOff();
  await inCloud.post(`/menu-items/update/${burger}`, { title: 'Burger', price: 9 });
  await inStep();

  await atHub.post(`/menu-items/update/${burger}`, { title: 'Burger', price: 10 });

  await expectEqual();
  expect(await inCloud.get(`/menu-items/${burger}`)).toMatchObject({ price: 10 });
  expect(await conflictsAt(inCloud)).toEqual([]);
});

test('one phone added at both ends becomes one customer, with the details, visits and bookings of both', async () => {
  const { atHub, inCloud, burger, atTable, whileApart } = await cafeThatWillBeCutOff();

  await whileApart(async () => {
    await inCloud.book(atTable.tableId, PHONE, {
      customer: { fullname: 'Sample Later', phoneNumber: PHONE },
    });
    await atHub.post('/customers/add', {
      phone: '555 010 0200',
      name: 'Sample Earlier',
      email: 'guest@example.com',
    });
    await atHub.pay([(await atHub.send([burger], { customerType: 'CUSTOMER', customerId: PHONE })).orderId]);
  });

  for (const end of [atHub, inCloud]) {
    expect((await end.get('/customers?filter=guest@example')).customers).toMatchObject([
      { name: 'Sample Later', email: 'guest@example.com', visits: 1, spend: [{ total: 8 }] },
    ]);
    expect((await end.get('/customers')).totalCustomers).toBe(1);
    expect(await end.get('/reservations?type=all')).toMatchObject([{ customer_name: 'Sample Later' }]);
  }
  expect(await conflictsAt(atHub)).toEqual([expect.stringContaining('added the customer “Sample Later”')]);
  await atHub.delete(`/customers/${PHONE}/delete`);
  expect(await conflictsAt(atHub)).toEqual([expect.not.stringContaining('Sample')]);
});

test('one username added at both ends becomes one user, who stays signed in', async () => {
  const { hub, atHub, inCloud, whileApart } = await cafeThatWillBeCutOff();
  const cook = { username: 'cook@example.com', password: OWNER.password };
  const later = { ...cook, password: 'the later password' };
  let screen = atHub;

  await whileApart(async () => {
    await inCloud.post('/users/add', { ...later, name: 'Sample Cook', userScopes: ['KITCHEN', 'POS'] });
    await atHub.post('/users/add', { ...cook, name: 'Cook', userScopes: ['KITCHEN'] });
    screen = await signIn(hub.url, cook);
  });

  expect((await atHub.get('/users')).map(({ name }: Json) => name)).toEqual(['Test Kitchen', 'Sample Cook']);
  expect((await screen.post('/auth/refresh-token')).user).toMatchObject({ scope: 'POS,KITCHEN' });
  await signIn(hub.url, later);
});

test('a deletion beats a later edit, for a dish, a user, a customer and a booking, and leaves no details', async () => {
  const { cloud, atHub, inCloud, fries, atTable, whileApart } = await cafeThatWillBeCutOff();
  const { username } = (await atHub.addStaff(['POS'])).credentials;
  const booking = await atHub.book(atTable.tableId, PHONE);

  const records = await whileApart(async () => {
    await atHub.delete(`/menu-items/delete/${fries}`);
    await atHub.delete(`/users/delete/${username}`);
    await atHub.delete(`/reservations/delete/${booking}`);
    await atHub.delete(`/customers/${PHONE}/delete`);
    await inCloud.post(`/menu-items/update/${fries}`, { title: 'Chips', price: 3 });
    await inCloud.post(`/users/update-password/${username}`, { password: 'a later password' });
    await inCloud.post(`/reservations/update-status/${booking}`, { status: 'cancelled' });
    await inCloud.post(`/customers/${PHONE}/update`, { name: 'Sample Secret', email: 'secret@example.com' });
  });

  expect((await inCloud.try('GET', `/menu-items/${fries}`)).status).toBe(404);
  await expect(signIn(cloud.url, { username, password: 'a later password' })).rejects.toThrow('401');
  expect(records.users?.find((user) => user.username === username).passwordHash).toBe('');
  expect(records.reservations).toEqual([]);
  expect(JSON.stringify(Object.values(records))).not.toMatch(/secret|5550100200/i);
  expect(await conflictsAt(inCloud)).toEqual(Array(4).fill(expect.stringContaining('It stays deleted.')));
});

test('a table booked at both ends keeps both bookings, and is flagged once', async () => {
  const { atHub, inCloud, atTable, whileApart } = await cafeThatWillBeCutOff();

  const { reservations } = await whileApart(async () => {
    await atHub.book(atTable.tableId, PHONE);
    await inCloud.book(atTable.tableId, '5550100300');
  });

  expect(reservations).toMatchObject([{ status: 'booked' }, { status: 'booked' }]);
  expect(await conflictsAt(atHub)).toEqual([expect.stringMatching(/^Table G1 is booked twice/)]);
});

test('stock added there and poured here adds up', async () => {
  const { atHub, inCloud, water, whileApart } = await cafeThatWillBeCutOff();

  await whileApart(async () => {
    await atHub.post('/alchoholinventory/addandupdate', { name: 'Gin', total_quantity_ml: 700 });
    await inCloud.post('/alchoholinventory/addandupdate', { name: 'gin', total_quantity_ml: 1000 });
    await atHub.post(`/alchoholinventory/pours/${water}`, { stock: 'Gin', ml: 30 });
    await atHub.send([water]);
  });

  expect(await inCloud.get('/alchoholinventory')).toMatchObject([{ total_quantity_ml: 1670 }]);
});

test('a photo that one end deleted while the other gave it to a second dish is still there', async () => {
  const { hub, atHub, inCloud, burger, fries, whileApart } = await cafeThatWillBeCutOff();
  await uploadPhoto(atHub, burger, 'green');

  const { photos } = await whileApart(async () => {
    await atHub.post(`/menu-items/update/${burger}/remove-photo`);
    await uploadPhoto(inCloud, fries, 'green');
  });

  expect(photos).toHaveLength(1);
  expect((await fetch(hub.url + (await atHub.get(`/menu-items/${fries}`)).image)).status).toBe(200);
});
