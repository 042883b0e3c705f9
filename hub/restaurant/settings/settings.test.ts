import { expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { openRestaurant } from '#tests/support/restaurant.ts';

const STORE = '/settings/store-setting';
const PRINT = '/settings/print-setting';

test('store settings left out of a change keep their values', async () => {
  const { owner } = await openRestaurant();
  const before = await owner.get(STORE);
  const first = {
    address: '1 High St',
    email: 'hello@example.com',
    timeZone: 'Asia/Kolkata',
    isQRMenuEnabled: true,
  };
  await owner.post(STORE, { ...first, currency: 'inr', phoneDigits: 8 });
  await owner.post(STORE, { dayStartsAt: '05:30', requireCustomer: 0, currency: null, uniqueQRCode: 'mine' });
  expect(await owner.get(STORE)).toEqual({
    ...before,
    ...first,
    currency: 'INR',
    phoneDigits: 8,
    dayStartsAt: '05:30',
    requireCustomer: false,
  });

  await owner.post(STORE, { address: '', email: null });
  expect(await owner.get(STORE)).toMatchObject({ address: null, email: null });
});

test.each(['any', null])(
  'phones may be of any length when their digits are set to %s',
  async (phoneDigits) => {
    const { owner } = await openRestaurant();
    await owner.post(STORE, { phoneDigits });
    expect((await owner.get(STORE)).phoneDigits).toBe('any');
  },
);

test('print settings are read back in both spellings', async () => {
  const { owner } = await openRestaurant();
  await owner.post(PRINT, { pageFormat: '57', header: 'Hello\nthere', showNotes: 0, printToken: true });
  await owner.post(PRINT, { footer: 'Thank you' });
  expect(await owner.get(PRINT)).toMatchObject({
    pageFormat: 57,
    page_format: 57,
    header: 'Hello\nthere',
    footer: 'Thank you',
    showNotes: false,
    show_notes: 0,
    printToken: true,
    print_token: 1,
  });
});

test('a mistake on a settings form is refused by name, and changes nothing', async () => {
  const { owner } = await openRestaurant();
  const tax = { title: 'VAT', rate: 20, type: 'inclusive' };
  const taxId = (await owner.post('/settings/taxes/add', tax)).id;
  const categoryId = (await owner.post('/settings/categories/add', { title: 'Mains' })).id;
  const [cash] = await owner.get('/settings/payment-types');
  const before = await owner.get(STORE);

  for (const [path, form, message] of [
    ['store-setting', { storeName: ' ' }, 'Please provide store name!'],
    ['store-setting', { email: 'nobody' }, 'Please provide valid email!'],
    [
      'store-setting',
      { storeName: 'New', currency: 'XYZ' },
      'The currency must be an ISO 4217 code, such as USD.',
    ],
    ['store-setting', { timeZone: 'Mars/Base' }, 'The time zone must be an IANA name, such as Europe/Rome.'],
    ['store-setting', { timeZone: 'IST' }, 'The time zone must be an IANA name, such as Europe/Rome.'],
    ['store-setting', { dayStartsAt: '24:00' }, 'The day must start at a time such as 04:00.'],
    ['store-setting', { phoneDigits: 0 }, 'Phone digits must be a whole number from 1 to 20, or "any".'],
    [
      'store-setting',
      { ticketWarnMinutes: 20 },
      'A ticket must turn amber (20 min) before it turns red (20 min).',
    ],
    ['print-setting', { pageFormat: 58 }, 'The page format must be 80 or 57.'],
    ['taxes/add', { ...tax, title: '' }, 'Provide Title!'],
    ['taxes/add', { ...tax, rate: -1 }, 'Invalid value provided in Tax Rate!'],
    ['taxes/add', { ...tax, rate: 100.5 }, 'Invalid value provided in Tax Rate!'],
    ['taxes/add', { ...tax, rate: 8.8755 }, 'A tax rate can have at most 3 decimals.'],
    ['taxes/add', { ...tax, type: '' }, 'Select Tax Type!'],
    [`taxes/${taxId}/update`, { ...tax, title: '' }, 'Please provide title!'],
    ['payment-types/add', {}, 'Please provide Payment Type Title!'],
    [`payment-types/${cash.id}/update`, {}, 'Please provide title!'],
    ['categories/add', {}, 'Please provide Category Title!'],
    [`categories/${categoryId}/update`, {}, 'Please provide title!'],
  ] as const) {
    const answer = await owner.try('POST', `/settings/${path}`, form);
    expect([answer.status, answer.body.message]).toEqual([400, message]);
  }
  expect(await owner.get(STORE)).toEqual(before);
  expect(await owner.get('/settings/taxes')).toEqual([{ id: taxId, ...tax }]);
});

test("a payment type's title says its kind unless the owner does", async () => {
  const { owner } = await openRestaurant();
  for (const title of ['Petty CASH', 'Mastercard', 'Cashless', 'UPI'])
    await owner.post('/settings/payment-types/add', { title });
  await owner.post('/settings/payment-types/add', { title: 'Efectivo', kind: 'cash', isActive: false });

  const added = (await owner.get('/settings/payment-types')).slice(2);
  expect(added.map((type: Json) => [type.kind, type.is_active])).toEqual([
    ['cash', true],
    ['card', true],
    ['other', true],
    ['other', true],
    ['cash', false],
  ]);
});

test('a payment type that is switched off and renamed stays off and keeps its kind', async () => {
  const { owner } = await openRestaurant();
  const [cash, card] = await owner.get('/settings/payment-types');
  await owner.post(`/settings/payment-types/${cash.id}/toggle`, { isActive: false });
  await owner.post(`/settings/payment-types/${cash.id}/update`, { title: 'Notes and coins' });
  await owner.delete(`/settings/payment-types/${card.id}`);

  expect(await owner.get('/settings/payment-types')).toEqual([
    { id: cash.id, title: 'Notes and coins', kind: 'cash', is_active: false },
  ]);
});

test('of all the settings and the menu, a cashier may only read the tables and say what is sold out', async () => {
  const { hub, owner } = await openRestaurant();
  const cashier = await owner.addStaff(['POS']);
  const allowed = [];
  for (const { method, path } of hub.api.endpoints.filter((call) =>
    /^\/(settings|menu-items)/.test(call.path),
  )) {
    const { status } = await cashier.try(method, path, method === 'POST' ? {} : undefined);
    if (status !== 403) allowed.push(`${method} ${path} ${status}`);
  }
  expect(allowed).toEqual(['POST /menu-items/:id/sold-out 404', 'GET /settings/store-tables 200']);
});
