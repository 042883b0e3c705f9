import { expect, test } from 'vitest';
import { Client } from '#tests/support/client.ts';
import { enquiryFrom } from '#tests/support/receiver.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';
import { openBilledRestaurant } from '#tests/support/stripe/billed-cloud.ts';

const FORM = '/venues/test-kitchen/class-enquiry';

test("an enquiry is checked by the store's rules, kept once however often it is sent, and erased with its customer", async () => {
  const { hub, owner } = await openRestaurant({}, { at: Date.parse('2030-04-03T20:00Z') });
  await owner.post('/settings/store-setting', { timeZone: 'Asia/Kolkata' });
  const guest = new Client(hub.url);
  const listed = (query = '') => owner.get(`/enquiries${query}`);
  expect(await guest.get(FORM)).toEqual({ today: '2030-04-04', phoneDigits: 10, isOpen: true });

  for (const [wrong, message] of [
    [{ full_name: ' ' }, 'This field is required'],
    [{ whatsapp_number: null }, 'This field is required'],
    [{ date: '' }, 'This field is required'],
    [{ class_type: ',' }, 'This field is required'],
    [{ class_type: 'Yoga,Judo' }, 'The classes are Yoga, Zumba, Swimming, Reiki.'],
    [{ date: '2030-02-30' }, 'The date must be a date, as 2030-04-03.'],
    [{ whatsapp_number: '555010020' }, 'WhatsApp Number must be exactly 10 digits.'],
    [{ whatsapp_number: '5550100200abc' }, 'WhatsApp Number must be exactly 10 digits.'],
  ] as const) {
    const answer = await guest.try('POST', FORM, enquiryFrom('Sample Guest', wrong));
    expect([wrong, answer.status, answer.body.message]).toEqual([wrong, 400, message]);
  }

  const first = enquiryFrom('First', { whatsapp_number: '(055) 501-0020', class_type: 'Reiki, Yoga,Yoga' });
  const send = () => guest.post(FORM, first, { 'idempotency-key': 'one' });
  expect(await Promise.all([send(), send()])).toEqual(Array(2).fill({ message: 'Data saved successfully' }));
  expect((await listed()).enquiries).toMatchObject([
    { whatsapp_number: '0555010020', class_type: 'Yoga,Reiki', whatsapp_link: null, answered_at: null },
  ]);

  await owner.post('/settings/store-setting', { phoneDigits: 'any', phone: '+91 55501 00000' });
  await guest.post(FORM, enquiryFrom('Second', { whatsapp_number: '+1 202 555 0100' }));
  const { enquiries } = await listed();
  expect(enquiries).toMatchObject([
    { whatsapp_link: 'https://wa.me/12025550100' },
    { whatsapp_link: 'https://wa.me/91555010020' },
  ]);
  expect(await listed('?perPage=1&page=2')).toMatchObject({
    enquiries: [{ full_name: 'First' }],
    totalPages: 2,
  });
  await owner.post(`/enquiries/${enquiries[0].id}/answered`, { answered: true });
  expect(await listed('?show=unanswered')).toMatchObject({ enquiries: [{ full_name: 'First' }], total: 1 });

  await owner.post('/customers/add', { phone: '055 501 0020', name: 'First' });
  await owner.delete('/customers/0555010020/delete');
  expect((await listed()).enquiries).toMatchObject([{ full_name: 'Second' }]);
});

test('one address may send ten enquiries, and none is taken where nobody would read it', async () => {
  const { cloud, owner } = await openBilledRestaurant();
  const guest = new Client(cloud.url);
  const send = () =>
    guest.try('POST', FORM, enquiryFrom('Sample Guest'), { 'x-forwarded-for': '203.0.113.9' });

  for (let sent = 0; sent < 10; sent++) expect((await send()).status).toBe(200);
  expect((await send()).status).toBe(429);

  cloud.passTime(11 * 60_000);
  await cloud.lapse(owner);
  expect((await guest.get(FORM)).isOpen).toBe(false);
  expect(await send()).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('not taking') },
  });
});
