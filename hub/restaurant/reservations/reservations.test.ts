import { expect, test } from 'vitest';
import type { Json } from '#tests/support/client.ts';
import { openCafe } from '#tests/support/restaurant.ts';
import { addCustomer } from '../customers/edit-customer.ts';

const MINUTE = 60_000;
const PHONE = '0123456789';
const G1_TAKEN = [409, 'Table G1 is unavailable!'];

const at = (time: string) => `2026-03-10T${time}`;

/** A cafe in Mexico City at noon on 10 March 2026, with tables G1 and H1 of four seats each. */
async function openDiary() {
  const cafe = await openCafe();
  const { hub, owner } = cafe;
  await owner.post('/settings/store-setting', { timeZone: 'America/Mexico_City', dayStartsAt: '04:00' });
  hub.setTime('2026-03-10T12:00-06:00');
  const [g1, h1] = [cafe.atTable.tableId, await owner.addTable('H1', 'Huts')];
  const form = (details: object) => ({
    date: at('19:00'),
    tableId: [g1],
    status: 'booked',
    peopleCount: 2,
    customer: { fullname: 'Sample Guest', phoneNumber: PHONE },
    ...details,
  });
  const outcome = async (path: string, body: object) => {
    const answer = await owner.try('POST', `/reservations/${path}`, body);
    return answer.status === 200 ? 'done' : [answer.status, answer.body.message];
  };
  return {
    ...cafe,
    g1,
    h1,
    book: async (details = {}): Promise<string> => (await owner.post('/reservations/add', form(details))).id,
    tryBooking: (details = {}) => outcome('add', form(details)),
    update: (id: string, details: object) => outcome(`update/${id}`, form(details)),
    mark: (id: string, status: string) => outcome(`update-status/${id}`, { status }),
    ids: async (path: string) => (await owner.get(`/reservations${path}`)).map(({ id }: Json) => id),
    taken: (query = '') => owner.get(`/reservations/getavailabletables${query}`),
  };
}

test("a booking lasts 90 minutes on the store's clock, and a new phone makes its customer", async () => {
  const { owner, book, g1, h1 } = await openDiary();
  const id = await book({ tableId: [g1, h1, g1], peopleCount: '8', notes: '<script>"Cake"' });
  await book({ date: '2026-03-11T04:00:00Z', tableId: h1, customerId: '(012) 345-6789', customer: null });

  expect(await owner.get('/reservations?type=today')).toMatchObject([
    {
      id,
      customer_id: PHONE,
      customer_name: 'Sample Guest',
      date: '2026-03-11T01:00:00.000Z',
      ends_at: '2026-03-11T02:30:00.000Z',
      table_id: [g1, h1],
      table_title: 'G1, H1',
      area: 'Garden',
      people_count: 8,
      notes: '<script>"Cake"',
      unique_code: expect.stringMatching(/^[^01258OILZSB]{6}$/),
    },
    { date: '2026-03-11T04:00:00.000Z', table_id: [h1], area: 'Huts', customer_name: 'Sample Guest' },
  ]);
  expect((await owner.get('/customers')).totalCustomers).toBe(1);
  expect((await owner.get('/reservations/init')).storeTables).toHaveLength(2);
});

test('a mistake on a booking is refused by name, and leaves no customer behind', async () => {
  const { owner, tryBooking } = await openDiary();
  const guest = (phoneNumber: string, fullname = 'Sample Guest') => ({ customer: { fullname, phoneNumber } });
  for (const [details, message] of [
    [{ peopleCount: undefined }, 'Please enter number of people.'],
    [{ peopleCount: 0 }, 'Please enter number of people.'],
    [{ peopleCount: 5 }, 'Not enough seats available for this number of people.'],
    [{ customer: undefined }, 'Please enter phone number.'],
    [guest('12345'), 'Phone number must be exactly 10 digits.'],
    [guest('call 0123456789'), 'Please provide valid phone no.!'],
    [guest(PHONE, ' '), 'Please enter your full name.'],
    [{ date: '' }, 'Please select a date & time.'],
    [{ date: '2026-04-31T19:00' }, 'Please select a date & time. That one could not be read.'],
    [{ date: at('11:54') }, 'Please select a date & time. That one has already passed.'],
    [{ durationMinutes: 1441 }, 'A reservation lasts from 1 minute to 24 hours, in whole minutes.'],
    [{ status: '' }, 'Please select a status.'],
    [{ tableId: [] }, 'Please select a table.'],
    [{ tableId: 'gone' }, 'Table not found. It may have been deleted.'],
  ] as const) {
    expect(await tryBooking(details)).toEqual([400, message]);
  }
  expect((await owner.get('/customers')).totalCustomers).toBe(0);

  await owner.post('/settings/store-setting', { phoneDigits: 'any' });
  expect(await tryBooking({ ...guest('12345'), date: at('11:57'), status: 'occupied' })).toBe('done');
});

test('an update moves a booking and keeps its length, or says what is missing', async () => {
  const { owner, book, update, h1 } = await openDiary();
  const id = await book({ durationMinutes: 120, notes: 'Cake' });
  expect(await update('undefined', {})).toEqual([400, 'Invalid request!']);
  expect(await update(id, { date: null })).toEqual([400, 'Please select date & time!']);
  expect(await update(id, { status: null })).toEqual([400, 'Please select a status!']);
  expect(await update(id, { tableId: [] })).toEqual([400, 'Please select tables to update!']);
  expect(await update(id, { peopleCount: 5 })).toEqual([400, expect.stringContaining('Not enough seats')]);

  await update(id, { date: at('20:00'), tableId: h1 });
  expect(await owner.get('/reservations')).toMatchObject([
    { ends_at: '2026-03-11T04:00:00.000Z', area: 'Huts', notes: 'Cake' },
  ]);
  await owner.delete(`/reservations/delete/${id}`);
  expect(await update(id, {})).toEqual([404, 'Reservation not found. It may have been deleted.']);
});

test('a table is never booked twice, though one party may follow another on the minute', async () => {
  const { book, tryBooking, update, mark, taken, g1, h1 } = await openDiary();
  const first = await book();
  expect(await tryBooking({ date: at('20:29'), tableId: [h1, g1] })).toEqual(G1_TAKEN);
  expect(await tryBooking({ date: at('17:31') })).toEqual(G1_TAKEN);
  expect(await tryBooking({ date: at('13:00'), durationMinutes: 1440 })).toEqual(G1_TAKEN);
  expect(await tryBooking({ date: at('17:30') })).toBe('done');
  const next = await book({ date: at('20:30') });

  expect(await update(next, { date: at('20:00') })).toEqual(G1_TAKEN);
  expect(await update(first, { durationMinutes: 91 })).toEqual(G1_TAKEN);
  expect(await taken(`?date=${at('19:00')}`)).toEqual([g1]);
  expect(await taken(`?date=${at('19:00')}&except=${first}`)).toEqual([]);
  expect(await taken()).toEqual([]);

  await mark(first, 'cancelled');
  expect(await update(next, { date: at('20:00') })).toBe('done');
  expect(await mark(first, 'booked')).toEqual(G1_TAKEN);
});

test('of several hosts who book one table at once, one gets it', async () => {
  const { tryBooking, ids } = await openDiary();
  const outcomes = await Promise.all(Array.from({ length: 6 }, () => tryBooking()));
  expect(outcomes.filter((outcome) => outcome !== 'done')).toEqual(Array(5).fill(G1_TAKEN));
  expect(await ids('?type=all')).toHaveLength(1);
});

test('a party that overstays keeps its table until it has left', async () => {
  const { hub, owner, book, update, mark, taken, g1 } = await openDiary();
  const lunch = await book({ date: at('12:00'), status: 'occupied' });
  const next = await book({ date: at('13:30') });
  hub.passTime(100 * MINUTE);

  expect(await mark(next, 'occupied')).toEqual(G1_TAKEN);
  expect(await update(lunch, { date: at('12:00'), status: 'occupied', notes: 'Coffee' })).toBe('done');
  await mark(lunch, 'completed');
  expect(await mark(next, 'occupied')).toBe('done');
  expect(await taken()).toEqual([g1]);
  expect((await owner.get('/reservations/getoccupiedtables')).tables).toMatchObject([
    { table_id: g1, customer_id: PHONE, since: '2026-03-10T19:40:00.000Z' },
  ]);
});

test("a party that comes early is not seated in another's time, nor at a walk-in's table", async () => {
  const { owner, book, mark, tryBooking, taken, fries, atTable, g1 } = await openDiary();
  const [lunch, dinner] = [await book({ date: at('12:30') }), await book()];
  expect(await mark(dinner, 'occupied')).toEqual(G1_TAKEN);
  await mark(lunch, 'no_show');

  const { orderId } = await owner.send([fries], atTable);
  expect([await taken(), await mark(dinner, 'occupied')]).toEqual([[g1], G1_TAKEN]);
  await owner.post('/orders/cancel', { orderIds: [orderId] });
  await owner.send([fries], { ...atTable, customerType: 'CUSTOMER', customerId: PHONE });
  expect(await mark(dinner, 'occupied')).toBe('done');
  expect(await tryBooking({ date: at('13:00') })).toEqual(G1_TAKEN);
});

test('filters follow the business day, so a booking after midnight belongs to the evening before', async () => {
  const { book, ids } = await openDiary();
  const april = await book({ date: '2026-04-01T04:00' });
  const late = await book({ date: '2026-03-11 01:30:00' });
  const breakfast = await book({ date: '2026-03-11T04:00' });

  expect(await ids('?type=today&from=null&to=null')).toEqual([late]);
  expect(await ids('?type=tomorrow')).toEqual([breakfast]);
  expect(await ids('?type=this_month')).toEqual([late, breakfast]);
  expect(await ids('?type=custom&from=2026-03-11&to=2026-04-01')).toEqual([breakfast, april]);
  expect(await ids('?type=all')).toEqual([april, breakfast, late]);
  expect(await ids('?type=all&page=2&perPage=2')).toEqual([late]);
});

test('a booking is found by name, phone or code, and wildcards are only text', async () => {
  const { owner, book, ids, h1 } = await openDiary();
  const plain = await book();
  const customer = { fullname: "Zoë 100% O'Sample", phoneNumber: '987-654-3210' };
  const odd = await book({ customer, tableId: h1, date: at('20:00') });
  const [{ unique_code: code }] = await owner.get('/reservations');
  const search = (text: string, more = '') => ids(`/search?q=${encodeURIComponent(text)}${more}`);

  for (const text of ['ZOE', '%', "o's", '9876543']) expect(await search(text)).toEqual([odd]);
  for (const text of ['_', '', '<script>']) expect(await search(text)).toEqual([]);
  expect(await search(code.toLowerCase())).toEqual([plain]);
  expect(await search('sample')).toEqual([odd, plain]);
  expect(await search('sample', '&page=2&perPage=1')).toEqual([plain]);
});

test('a search that most customers match still finds the latest bookings first', async () => {
  const { book, ids, inDatabase } = await openDiary();
  const [early, late] = [await book(), await book({ date: at('22:00') })];
  await book({ date: at('15:00'), customer: { fullname: 'Another', phoneNumber: '9876543210' } });
  await inDatabase(async (db) => {
    for (let n = 0; n < 501; n++) await addCustomer(db, { phone: String(n), name: `Guest ${n}` });
  });
  expect(await ids('/search?q=guest')).toEqual([late, early]);
  expect(await ids('/search?q=guest&page=2&perPage=1')).toEqual([early]);
});

test('a table cannot be deleted while a party is expected at it', async () => {
  const { owner, book, mark, g1 } = await openDiary();
  const id = await book({ date: '2026-12-31T20:00' });
  const deleting = () => owner.try('DELETE', `/settings/store-tables/${g1}`);
  expect(await deleting()).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('Table G1 is booked for 2026-12-31 20:00') },
  });
  await mark(id, 'cancelled');
  expect((await deleting()).status).toBe(200);
  expect(await mark(id, 'booked')).toEqual([400, 'Table not found. It may have been deleted.']);
});
