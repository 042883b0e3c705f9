import { expect, inject, test } from 'vitest';
import { Client, type Json } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { conflictsAt, openLinkedCafe } from '#tests/support/linked.ts';
import { openCafe, openRestaurant } from '#tests/support/restaurant.ts';

const VENUE = '/venues/test-kitchen';
const SETTINGS = '/settings/online-booking';
const PHONE = '0123456789';
const MINUTE = 60_000;
const GONE = [409, 'Sorry, that time has just been taken. Please choose another.'];
const NOT_OPEN = [409, 'That time is not open for booking. Please choose another.'];
/** A caller behind a proxy has a guest's ration, and not that of a program on this machine. */
const FROM_AFAR = { 'x-forwarded-for': '192.0.2.1' };
const NEXT_WEEK = new Date(Date.now() + 7 * 24 * 60 * MINUTE).toISOString().slice(0, 10);

const at = (time: string) => `2026-03-10T${time}`;
const hours = (...periods: string[]) =>
  periods.map((period) => ({ opens: period.slice(0, 5), closes: period.slice(6) }));

let phones = 5_550_000_000;

function guestOf({ url }: { url: string }, usualTime = `${NEXT_WEEK}T19:00`) {
  const guest = new Client(url);
  const form = (details: object) => ({
    time: usualTime,
    peopleCount: 2,
    name: 'Sample Guest',
    phone: String(phones++),
    ...details,
  });
  return {
    guest,
    book: (details = {}, headers = {}) => guest.post(`${VENUE}/bookings`, form(details), headers),
    tryBooking: async (details = {}, headers = {}) => {
      const { status, body } = await guest.try('POST', `${VENUE}/bookings`, form(details), headers);
      return status === 200 ? 'booked' : [status, body.message];
    },
    /** As HH:MM, with spaces between. */
    times: async (date = usualTime.slice(0, 10), people = 2) => {
      const times: string[] = await guest.get(`${VENUE}/booking/times?date=${date}&peopleCount=${people}`);
      return times.map((time) => time.slice(11)).join(' ');
    },
  };
}

/** A cafe in New York at noon on Tuesday 10 March 2026, with table G1 of four seats. */
async function openForBookings(rules: object = {}) {
  const cafe = await openCafe();
  await cafe.owner.post('/settings/store-setting', { timeZone: 'America/New_York' });
  await cafe.owner.post(SETTINGS, { enabled: true, ...rules });
  cafe.hub.setTime('2026-03-10T12:00-04:00');
  return { ...cafe, ...guestOf(cafe.hub, at('19:00')) };
}

test('booking is off until the owner or the sample switches it on, needs tables, and goes off with the sample', async () => {
  const { hub, owner, inDatabase } = await openRestaurant();
  const { guest, tryBooking } = guestOf(hub);
  const takesBookings = async () => (await guest.get(VENUE)).takesBookings;
  expect(await takesBookings()).toBe(false);
  expect(await tryBooking()).toEqual([409, 'We are not taking bookings online just now.']);

  await owner.post('/settings/sample-restaurant');
  expect(await takesBookings()).toBe(true);
  await owner.post('/go-live', { sales: 'keep', removeSample: true });
  expect(await owner.get(SETTINGS)).toMatchObject({ rules: { enabled: false }, mostSeats: 0 });

  await owner.post(SETTINGS, { enabled: true });
  expect(await takesBookings()).toBe(false);
  await owner.addTable('G1');
  expect(await takesBookings()).toBe(true);
  await inDatabase((db) => db.updateTenant({ notSelling: 'replaced' }));
  expect(await takesBookings()).toBe(false);
});

test('times follow the periods, the notice, closed dates and how far ahead, also past midnight', async () => {
  const { hub, guest, times, tryBooking, book } = await openForBookings({
    tuesday: hours('22:00-02:00', '12:00-15:00'),
    thursday: [],
    closedDates: ['2026-03-11'],
    daysAhead: 3,
  });
  const days = async () =>
    (await guest.get(`${VENUE}/booking`)).days.map(({ date, isOpen }: Json) => `${date.slice(8)} ${isOpen}`);

  expect(await times()).toBe('13:00 13:30 22:00 22:30 23:00 23:30 00:00 00:30');
  expect(await days()).toEqual(['10 true', '11 false', '12 false', '13 true']);
  for (const date of ['2026-03-11', '2026-03-12', '2026-03-14', '0000-01-01', '9999-12-31'])
    expect([await times(date), await tryBooking({ time: `${date}T13:00` })]).toEqual(['', NOT_OPEN]);
  for (const time of ['12:30', '13:15', '14:00'])
    expect(await tryBooking({ time: at(time) })).toEqual(NOT_OPEN);

  hub.setTime('2026-03-10T23:30-04:00');
  expect(await times()).toBe('00:30');
  await book({ time: '2026-03-11T00:30' });
  hub.setTime('2026-03-10T23:31-04:00');
  expect((await days())[0]).toBe('10 false');
});

test('on the nights the clocks change, every time offered exists once, and last night is offered until it ends', async () => {
  const { hub, owner, guest, times, book } = await openForBookings({
    saturday: hours('23:00-04:00'),
    stayMinutes: 60,
    stepMinutes: 60,
    noticeMinutes: 0,
    daysAhead: 365,
  });
  hub.setTime('2026-03-08T00:10-05:00');
  expect((await guest.get(`${VENUE}/booking`)).days[0]).toEqual({ date: '2026-03-07', isOpen: true });
  expect(await times('2026-03-07')).toBe('01:00 03:00');
  expect(await times('2026-10-31')).toBe('23:00 00:00 01:00 02:00 03:00');

  for (const time of ['2026-03-08T01:00', '2026-03-08T03:00', '2026-11-01T01:00', '2026-11-01T02:00'])
    await book({ time });
  expect((await owner.get('/reservations?type=all')).map(({ date }: Json) => date.slice(0, 13))).toEqual([
    ...['2026-11-01T07', '2026-11-01T05', '2026-03-08T07', '2026-03-08T06'],
  ]);
});

test('a party gets the smallest table that fits, and tables of one area only when no single one does', async () => {
  const { owner, guest, book, tryBooking, times } = await openForBookings({ largestParty: 20 });
  for (const [title, floor, seats] of [
    ['G2', 'garden ', 2],
    ['G3', 'Garden', 2],
    ['H1', 'Huts', 6],
    ['H2', 'Huts', 3],
  ] as const)
    await owner.addTable(title, floor, seats);
  const tablesFor = async (peopleCount: number) =>
    (await owner.get(`/reservations/search?q=${(await book({ peopleCount })).uniqueCode}`))[0].table_title;

  expect((await guest.get(`${VENUE}/booking`)).largestParty).toBe(9);
  expect(await tryBooking({ peopleCount: 10 })).toEqual([400, expect.stringContaining('up to 9')]);
  expect([await tablesFor(5), await tablesFor(5)]).toEqual(['H1', expect.stringMatching(/^G1, G[23]$/)]);
  // Five seats are left, but in two areas.
  expect(await tryBooking({ peopleCount: 4 })).toEqual(GONE);
  expect(await times('2026-03-10', 4)).toMatch(/ 17:30 20:30$/);
  expect([await tablesFor(1), await tablesFor(1)]).toEqual([expect.stringMatching(/^G[23]$/), 'H2']);
});

test("the staff's bookings, a seated party and diners who walked in all keep their table", async () => {
  const { hub, owner, times, fries, atTable } = await openForBookings({
    tuesday: hours('12:00-18:00'),
    noticeMinutes: 0,
  });
  const party = { peopleCount: 2, tableId: atTable.tableId, customer: { fullname: 'A', phoneNumber: PHONE } };
  const { id } = await owner.post('/reservations/add', { ...party, date: at('15:00'), status: 'booked' });
  expect(await times()).toBe('12:00 12:30 13:00 13:30 16:30');

  const { orderId } = await owner.send([fries], atTable);
  hub.passTime(30 * MINUTE);
  const secondRound = await owner.send([fries], atTable);
  expect(await times()).toBe('13:30 16:30');
  await owner.post('/orders/cancel', { orderIds: [orderId, secondRound.orderId] });
  await owner.post(`/reservations/update-status/${id}`, { status: 'occupied' });
  expect(await times()).toBe('16:30');
});

test('a mistake in a booking or in the settings is refused by name, and leaves nothing behind', async () => {
  const { owner, guest, tryBooking } = await openForBookings();
  for (const [details, message] of [
    [{ time: '2026-04-31T19:00' }, 'Please select a date & time. That one could not be read.'],
    [{ time: undefined }, 'Please select a date & time.'],
    [{ peopleCount: 0 }, 'Please enter number of people.'],
    [{ name: ' \0' }, 'Please enter your full name.'],
    [{ phone: '' }, 'Please enter phone number.'],
    [{ phone: '12345' }, 'Phone number must be exactly 10 digits.'],
    [{ notes: 'x'.repeat(501) }, 'A note can be at most 500 characters.'],
    [{ peopleCount: 5 }, 'Online we take parties of up to 4. For more, please contact us.'],
  ] as const)
    expect(await tryBooking(details)).toEqual([400, message]);
  expect((await guest.try('GET', `${VENUE}/booking/times?date=soon&peopleCount=2`)).status).toBe(400);
  expect((await owner.get('/customers')).totalCustomers).toBe(0);

  const before = await owner.get(SETTINGS);
  for (const [rules, message] of [
    [{ monday: hours('18:00-01:00', '23:00-23:30') }, "A day's periods cannot overlap."],
    [{ monday: [{ opens: '12:00' }, { opens: '25:00', closes: '' }] }, 'Please give a time to open'],
    [{ monday: [null, 7] }, 'monday[0]'],
    [{ closedDates: ['2026-02-30'] }, 'A closed date is written as YYYY-MM-DD.'],
    [{ stepMinutes: 0 }, 'The step between times is from 10 to 240 minutes.'],
  ] as const)
    await expect(owner.post(SETTINGS, rules)).rejects.toThrow(`400: ${message}`);
  expect(await owner.get(SETTINGS)).toEqual(before);
});

test("a known customer's phone reveals and changes nothing of theirs, and erasing them erases what they typed", async () => {
  const { owner, book, inDatabase } = await openForBookings();
  await owner.post('/customers/add', { phone: PHONE, name: 'Known Customer' });
  const details = { phone: '(012) 345-6789', name: 'Somebody Else', notes: 'No nuts' };
  const twice = await Promise.all([1, 2].map(() => book(details, { 'idempotency-key': 'one tap' })));

  const reply = { uniqueCode: twice[0].uniqueCode, time: at('19:00'), peopleCount: 2, status: 'booked' };
  expect(twice).toEqual([reply, reply]);
  expect(await owner.get('/reservations')).toMatchObject([
    { customer_name: 'Known Customer', booked_as: 'Somebody Else', notes: 'No nuts', made_online: true },
  ]);
  await owner.delete(`/customers/${PHONE}/delete`);
  expect(await inDatabase((db) => db.findAll('reservations', {}, 'id'))).toMatchObject([
    { bookedAs: null, notes: null },
  ]);
});

test('a code shows no more than time, size and status, and cancels until the party comes, even with booking off', async () => {
  const { hub, owner, guest, book, atTable } = await openForBookings();
  const mine = await book();
  const { id, uniqueCode } = await owner.post('/reservations/add', {
    ...{ date: at('12:00'), status: 'occupied', peopleCount: 3, tableId: atTable.tableId },
    ...{ notes: 'Never tips', customer: { fullname: 'Known Customer', phoneNumber: PHONE } },
  });
  await owner.post(SETTINGS, { enabled: false });

  expect(await guest.get(`${VENUE}/bookings/${uniqueCode.toLowerCase()}`)).toEqual({
    uniqueCode,
    time: at('12:00'),
    peopleCount: 3,
    status: 'occupied',
  });
  await expect(guest.post(`${VENUE}/bookings/${uniqueCode}/cancel`)).rejects.toThrow('409');
  const cancel = () => guest.post(`${VENUE}/bookings/${mine.uniqueCode}/cancel`);
  expect([await cancel(), await cancel()]).toEqual(Array(2).fill({ ...mine, status: 'cancelled' }));
  expect(await owner.get('/reservations')).toMatchObject([
    { id, status: 'occupied' },
    { status: 'cancelled' },
  ]);

  hub.passTime(26 * 60 * MINUTE);
  await expect(guest.get(`${VENUE}/bookings/${uniqueCode}`)).rejects.toThrow('404');
});

test('one phone or one address cannot book out the room, and only wrong codes are rationed', async () => {
  const { hub, guest, book, tryBooking } = await openForBookings();
  const on = (day: number, phone?: string) => ({ time: `2026-03-${day}T19:00`, ...(phone && { phone }) });
  const { uniqueCode } = await book(on(11, PHONE), FROM_AFAR);
  for (const day of [12, 13]) await book(on(day, PHONE), FROM_AFAR);
  expect(await tryBooking(on(14, '012-345-6789'), FROM_AFAR)).toEqual([
    429,
    expect.stringContaining('phone'),
  ]);
  for (const day of [14, 15]) await book(on(day), FROM_AFAR);
  expect(await tryBooking(on(16), FROM_AFAR)).toEqual([429, expect.stringContaining('Too many bookings')]);
  expect(await tryBooking(on(16))).toBe('booked');
  for (let n = 7; n < 20; n++) await tryBooking(on(16), FROM_AFAR);
  expect(await tryBooking(on(16), FROM_AFAR)).toEqual([429, expect.stringContaining('Too many attempts')]);

  hub.passTime(15 * MINUTE);
  const statusOf = async (path: string, method = 'GET') =>
    (await fetch(`${hub.url}/api/v1${VENUE}/bookings/${path}`, { method, headers: FROM_AFAR })).status;
  for (let n = 0; n < 12; n++) expect(await statusOf(uniqueCode)).toBe(200);
  for (let n = 0; n < 8; n++) expect(await statusOf('AAAAAA')).toBe(404);
  expect([await statusOf('%00/calendar.ics'), await statusOf('AAAAAA/cancel', 'POST')]).toEqual([404, 404]);
  expect([await statusOf(uniqueCode), await statusOf(`${uniqueCode}/calendar.ics`)]).toEqual([429, 429]);
  expect((await guest.get(`${VENUE}/bookings/${uniqueCode}`)).status).toBe('booked');
});

test("the calendar file keeps the owner's text as text, in lines of at most 75 octets, and holds none of the guest's", async () => {
  const { hub, owner, book } = await openForBookings();
  const storeName = `Fish, Chips; \\ ${'भोजनालय🍜'.repeat(6)}`;
  await owner.post('/settings/public-address', { slug: 'test-kitchen' });
  await owner.post('/settings/store-setting', { storeName, address: '1 Quay\r\nEND:VEVENT\rATTENDEE:x' });
  const { uniqueCode } = await book({ name: 'Secret Name', notes: 'Secret note' });

  const response = await fetch(`${hub.url}/api/v1${VENUE}/bookings/${uniqueCode}/calendar.ics`);
  expect(response.headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  const file = await response.text();
  expect(file.split('\r\n').filter((line) => Buffer.byteLength(line) > 75 || /[\r\n]/.test(line))).toEqual(
    [],
  );
  expect(file).not.toContain('Secret');
  expect(file.replaceAll('\r\n ', '').split('\r\n').slice(7)).toEqual([
    'DTSTART:20260310T230000Z',
    'DTEND:20260311T003000Z',
    String.raw`SUMMARY:Table for 2 at Fish\, Chips\; \\ ${'भोजनालय🍜'.repeat(6)}`,
    String.raw`LOCATION:1 Quay\nEND:VEVENT\nATTENDEE:x`,
    expect.stringContaining(`DESCRIPTION:Booking code: ${uniqueCode}\\n`),
    `URL:${hub.url}/v/test-kitchen/Booking?code=${uniqueCode}`,
    ...['STATUS:CONFIRMED', 'END:VEVENT', 'END:VCALENDAR', ''],
  ]);
});

test('twenty guests racing for the last table make one booking, on PostgreSQL across two nodes', async () => {
  const one = await startCloud();
  const other = inject('postgresUrl') ? await startCloud({ openEngine: one.openEngine }) : one;
  const owner = await one.register();
  await owner.addTable('G1');
  await owner.post(SETTINGS, { enabled: true });

  const outcomes = await Promise.all(
    Array.from({ length: 20 }, (_, n) => guestOf(n % 2 ? one : other).tryBooking()),
  );

  expect(outcomes.filter((outcome) => outcome !== 'booked')).toEqual(Array(19).fill(GONE));
  expect(await owner.get('/reservations?type=all')).toHaveLength(1);
  expect((await owner.get('/customers')).totalCustomers).toBe(1);
});

test('a booking made at either end shows at the other, and a table booked at both while apart is flagged', async () => {
  const { hub, cloud, atHub, inCloud, internet, inStep, expectEqual } = await openLinkedCafe();
  const [near, far] = [guestOf(hub), guestOf(cloud)];
  await atHub.post(SETTINGS, { enabled: true });
  await inStep();

  for (const [guest, office, time] of [
    [far, atHub, '12:00'],
    [near, inCloud, '14:00'],
  ] as const) {
    const screen = await office.listen('?view=office');
    const { uniqueCode } = await guest.book({ time: `${NEXT_WEEK}T${time}` });
    await expect.poll(() => screen.messages.flatMap(({ topics }) => topics)).toContain('reservations');
    expect(await office.get(`/reservations/search?q=${uniqueCode}`)).toMatchObject([{ made_online: true }]);
  }

  await inStep();
  internet.cut();
  const codes = [(await near.book()).uniqueCode, (await far.book()).uniqueCode].sort((a, b) =>
    a < b ? -1 : 1,
  );
  await atHub.post(SETTINGS, { monday: [] });
  await inCloud.post(SETTINGS, { friday: hours('18:00-01:00') });
  internet.mend();

  const { reservations, bookingSettings } = await expectEqual();
  expect(reservations).toHaveLength(4);
  expect(bookingSettings).toMatchObject([{ monday: [], friday: hours('18:00-01:00') }]);
  expect(await conflictsAt(atHub)).toEqual([expect.stringContaining(codes.join(' and '))]);
});
