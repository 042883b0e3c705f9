import { createCanvas } from '@napi-rs/canvas';
import type { Page } from 'playwright/test';
import { expect, expectAccessible, test } from './fixtures.ts';

const PHONE = { width: 390, height: 844 };
const DESK = { width: 1440, height: 900 };
const LANDING = '/v/test-kitchen';

const headline = (page: Page) => page.getByRole('heading', { level: 1 });

async function expectFitsBothSizes(page: Page) {
  for (const size of [PHONE, DESK]) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
    await expectAccessible(page);
  }
}

test("a guest looks round the sample's landing page and reads its legal pages", async ({
  page,
  owner,
  hub,
}) => {
  await owner.post('/settings/sample-restaurant');
  await owner.post('/settings/store-setting', { email: 'a+b@example.com', isQRMenuEnabled: true });
  await owner.post('/settings/website/legal', { privacy: 'We keep <b>little</b>.\n\nAsk us.' });
  await page.context().clearCookies();
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.setViewportSize(PHONE);
  await page.goto(LANDING);

  await expect(headline(page)).toHaveText('Long lunches, late evenings');
  const reserve = page.getByRole('main').getByRole('link', { name: 'Reserve a table' });
  await expect(reserve).toHaveAttribute('href', `${LANDING}/Booking`);
  await expect(page.getByRole('link', { name: 'See the menu' })).toHaveAttribute('href', /^\/m\//);
  await expect(page.getByRole('link', { name: 'Ask about a class' })).toHaveCount(0);
  await expect(page.getByRole('heading', { name: 'Have any queries?' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'a+b@' })).toHaveAttribute('href', 'mailto:a%2Bb@example.com');
  await expect(page.getByRole('contentinfo')).toContainText(`© ${new Date().getFullYear()} Test Kitchen`);

  await page.getByRole('button', { name: 'Open air Garden' }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Huts' })).toContainText('A thatched roof');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: 'By the water Poolside' })).toBeFocused();

  const quotes = page.getByRole('region', { name: 'Testimonials' }).getByRole('figure');
  const moving = () => page.evaluate(() => document.getAnimations().length);
  await expect(quotes).toHaveCount(6);
  await expect(quotes.first()).toHaveCSS('width', '350px');
  await page.setViewportSize({ ...PHONE, width: 768 });
  await expect(quotes.first()).toHaveCSS('width', '450px');
  expect(await moving()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(moving).toBe(0);
  await expectFitsBothSizes(page);

  await page.getByRole('link', { name: 'Privacy Policy' }).press('Enter');
  await expect(page).toHaveTitle('Privacy Policy · Test Kitchen');
  await expect(page.getByRole('article').locator('p')).toHaveText(['We keep <b>little</b>.', 'Ask us.']);
  await page.getByRole('link', { name: 'Refund Policy' }).press('Enter');
  await expect(page.getByRole('article')).toContainText('Test Kitchen has not written this page yet.');
  await expect(page.getByRole('link', { name: 'a+b@example.com' })).toBeVisible();
  await expectFitsBothSizes(page);
  expect([...origins]).toEqual([hub.url]);
});

test('guests get Coming Soon until the owner has written, previewed and published a page', async ({
  page,
  browser,
  hub,
}) => {
  const guest = await browser.newPage({ baseURL: hub.url, colorScheme: 'dark' });
  await guest.goto('/comingsoon');
  await expect(guest.getByRole('main')).toHaveText(
    'Test KitchenComing SoonWe are working hard to bring you something amazing. Stay tuned!',
  );
  await expectFitsBothSizes(guest);

  const dialog = page.getByRole('dialog');
  const save = (within: Page | typeof dialog) => within.getByRole('button', { name: 'Save' }).click();
  await page.goto('/dashboard/settings/website');
  await page.getByRole('button', { name: 'Change address' }).click();
  await page.getByLabel('Name in the address').fill('Corner');
  await save(dialog);
  await expect(page.getByRole('link', { name: 'Landing page' })).toHaveAttribute(
    'href',
    `${hub.url}/v/corner`,
  );
  await page.getByLabel('Headline').fill('Soup <i>all</i> day');
  await page.getByRole('switch', { name: 'Link to the class enquiry page' }).check();
  await save(page);
  const buffer = await createCanvas(2400, 600).encode('jpeg');
  await page.locator('input[type=file]').setInputFiles({ name: 'room.jpg', mimeType: 'image/jpeg', buffer });
  await expect(page.getByRole('img', { name: 'Main picture' })).toHaveJSProperty('naturalWidth', 1920);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Areas' }).click();
  await expect(page.getByText('No dining areas yet')).toBeVisible();
  await page.getByRole('button', { name: 'New' }).click();
  await dialog.getByLabel('Title').fill('Roof');
  await save(dialog);
  await expect(page.getByRole('heading', { name: 'Roof' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Legal' }).click();
  await page.getByLabel('Terms & Conditions').fill('Mind the step.');
  await save(page);
  await expect(page.getByText('Everything is saved.')).toBeVisible();

  await page.getByRole('button', { name: 'Page', exact: true }).click();
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Preview' }).click();
  const preview = await opened;
  await expect(headline(preview)).toHaveText('Soup <i>all</i> day');
  await guest.goto(preview.url());
  await expect(headline(guest)).toHaveText('Coming Soon');

  await page.getByRole('switch', { name: 'Publish the landing page' }).check();
  await save(page);
  await expect(page.getByText('Published', { exact: true })).toBeVisible();
  await guest.goto('/v/corner');
  await expect(guest.getByRole('heading')).toHaveText([
    'Soup <i>all</i> day',
    'Find your table',
    'Yoga classes',
  ]);
  await expect(guest.getByRole('link', { name: 'Ask about a class' })).toHaveAttribute(
    'href',
    '/v/corner/yoga',
  );
  await guest.getByRole('link', { name: 'Terms & Conditions' }).click();
  await expect(guest.getByRole('article')).toContainText('Mind the step.');
  await guest.close();
});
