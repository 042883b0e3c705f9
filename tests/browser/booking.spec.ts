import { readFileSync } from 'node:fs';
import type { Page } from 'playwright/test';
import { Client } from '../support/client.ts';
import { expect, expectAccessible, test } from './fixtures.ts';

const SETTINGS = '/settings/online-booking';
const PHONE_SIZE = { width: 390, height: 844 };
const DESKTOP = { width: 1440, height: 900 };
const NAME = '<img src=x onerror=alert(1)> अनन्या';

const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function expectFitAndAccessible(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  await expectAccessible(page);
}

// Fifteen hours ahead of the restaurant.
test.use({ timezoneId: 'Asia/Tokyo', locale: 'en-GB' });

test('a guest on a phone loses a time to another, books despite a lost reply, and the host sees it at once', async ({
  page,
  context,
  shop,
}) => {
  await shop.settings({ timeZone: 'America/Mexico_City' });
  await shop.table('G1', 'Garden');
  await shop.post(SETTINGS, { enabled: true });
  await shop.post('/customers/add', { phone: '0123456789', name: 'Known Customer' });
  const date = inDays(9);
  const office = await context.newPage();
  await office.goto('/dashboard/reservation');
  await office.getByRole('searchbox').fill('0123456789');
  await expect(office.getByText('from all dates')).toBeVisible();

  await page.setViewportSize(PHONE_SIZE);
  await page.goto('/booking');
  await expect(page).toHaveTitle('Reserve a table · Test Kitchen');
  await expect(page.locator('meta[property="og:description"]')).toHaveAttribute('content', /Test Kitchen/);
  await page.getByLabel('Date', { exact: true }).selectOption(date);
  await page.getByLabel('Guests').selectOption('3');
  await press(page, 'Book the table');
  await expect(page.getByRole('alert')).toHaveText([
    'Please choose a time.',
    'Please enter your full name.',
    'Please enter phone number.',
  ]);
  await radio(page, '19:00').check();
  await page.getByLabel('Name').fill(NAME);
  await page.getByLabel('Phone').fill('012 345 6789');
  await page.getByLabel('Note').fill('No nuts');

  const rival = { time: `${date}T19:00`, peopleCount: 2, name: 'Rival', phone: '5550100200' };
  await new Client(shop.url).post('/venues/test-kitchen/bookings', rival);
  await press(page, 'Book the table');
  await expect(page.getByRole('alert')).toHaveText(/that time has just been taken/);
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(radio(page, '19:00')).toBeHidden();
  await expectFitAndAccessible(page);

  await radio(page, '20:30').check();
  await page.route(
    '**/bookings',
    async (route) => {
      const key = route.request().headers()['idempotency-key'] ?? '';
      const guest = new Client(shop.url);
      await guest.post('/venues/test-kitchen/bookings', route.request().postData(), {
        'idempotency-key': key,
      });
      await route.abort();
    },
    { times: 1 },
  );
  await press(page, 'Book the table');
  await expect(page.getByRole('alert')).toHaveText(/it will not book twice/);
  await page.getByLabel('Note').fill('No nuts, and a high chair');
  await press(page, 'Book the table');
  await expect(page.getByRole('alert')).toHaveText(/Your earlier try had gone through/);
  await expect(page.getByRole('heading', { name: 'Your table is booked' })).toBeFocused();
  const [booking, ...others] = await shop.get('/reservations/search?q=0123456789');
  expect([booking.date, others]).toEqual([`${inDays(10)}T02:30:00.000Z`, []]);
  await page.reload();
  await expect(page.getByRole('definition')).toContainText([booking.unique_code, '20:30', '3 guests']);
  await expectFitAndAccessible(page);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Add to calendar' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(
    'SUMMARY:Table for 3 at Test Kitchen',
  );
  const card = office.getByRole('listitem').filter({ hasText: booking.unique_code });
  for (const text of ['Known Customer', 'Online', `Booked as ${NAME}`, 'No nuts'])
    await expect(card).toContainText(text);
});

test('the owner sets the hours, and a guest at a desk books and cancels by keyboard, also once booking is off', async ({
  page,
  shop,
}) => {
  await shop.settings({ timeZone: 'UTC' });
  await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: 'dark' });
  await page.setViewportSize(PHONE_SIZE);
  await page.goto('/dashboard/settings/online-booking');
  await expect(page.getByText('There are no tables with seats yet')).toBeVisible();
  await expect(page.getByText("only on the restaurant's own Wi-Fi")).toBeVisible();
  await page.getByRole('switch', { name: 'Take bookings online' }).check();
  await press(page, 'Add a period to Monday');
  await page.getByLabel('Monday, period 2, opens').fill('21:00');
  await page.getByLabel('Monday, period 2, closes').fill('02:00');
  await press(page, 'Save');
  await expect(page.getByRole('alert')).toHaveText("A day's periods cannot overlap.");
  await expectFitAndAccessible(page);
  await page.getByLabel('Monday, period 2, opens').fill('23:00');
  await press(page, 'Remove period 1 of Monday');
  await press(page, 'Copy Monday to all');
  await page.getByLabel('Date to close').fill(inDays(3));
  await press(page, 'Add');
  await page.getByLabel('Least notice').fill('1440');
  await shop.table('G1', 'Garden');
  await expect(page.getByText('There are no tables with seats yet')).toBeHidden();
  await press(page, 'Save');
  await expect(page.getByText('Everything is saved.')).toBeVisible();

  await page.setViewportSize(DESKTOP);
  await page.goto(await page.getByRole('link', { name: /\/Booking$/ }).innerText());
  const { keyboard } = page;
  const date = page.getByLabel('Date', { exact: true });
  await date.selectOption(inDays(2));
  await date.focus();
  for (const key of ['Tab', 'Tab', 'Tab', 'ArrowRight']) await keyboard.press(key);
  await expect(date).toHaveValue(inDays(4));
  await expect(page.getByRole('group', { name: 'Time' }).locator('label')).toHaveText([
    ...['23:00', '23:30', /^0?0:00 \w{3}$/, /^0?0:30 \w{3}$/],
  ]);
  await expectFitAndAccessible(page);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  for (const key of ['Tab', 'ArrowRight', 'ArrowRight', 'Tab']) await keyboard.press(key);
  await keyboard.type('Sample Guest');
  await keyboard.press('Tab');
  await keyboard.type('0123456789\n');
  await expect(page.getByRole('heading', { name: 'Your table is booked' })).toBeFocused();
  const [booking] = await shop.get('/reservations?type=all');
  expect(booking.date).toBe(`${inDays(5)}T00:00:00.000Z`);

  await shop.post(SETTINGS, { enabled: false });
  await page.goto('/Booking');
  await expect(page.getByText('We are not taking bookings online just now')).toBeVisible();
  await page.getByLabel('Your code').fill('AAAAAA');
  await keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText(/We have no booking with that code/);
  await page.getByLabel('Your code').fill(booking.unique_code.toLowerCase());
  await keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Your table is booked' })).toBeFocused();
  for (const key of ['Tab', 'Tab', 'Enter']) await keyboard.press(key);
  await expect(page.getByRole('dialog', { name: 'Cancel this booking?' })).toBeVisible();
  await expectAccessible(page);
  for (const key of ['Tab', 'Tab', 'Enter']) await keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'This booking is cancelled' })).toBeFocused();
  expect(await shop.get('/reservations?type=all')).toMatchObject([{ status: 'cancelled' }]);
});
