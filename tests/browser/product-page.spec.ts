import type { Locator } from 'playwright/test';
import { Client } from '../support/client.ts';
import { OWNER, STORE_NAME } from '../support/owner.ts';
import { billed, test } from './cloud-fixtures.ts';
import { expect, expectAccessible } from './fixtures.ts';

const TOUR = { name: 'A screen for every job' };
const INCLUDED = { name: 'What is included' };
const FLAT = 'matrix(1, 0, 0, 1, 0, 0)';

const scrolled = (track: Locator) => expect.poll(() => track.evaluate((list) => list.scrollLeft));

billed(
  'at a desk, a visitor watches the showcase, tours the screens, and finds the price',
  async ({ page, stripe }) => {
    Object.assign(stripe.prices[0], { unit_amount: 1250, currency: 'eur' });
    await page.setViewportSize({ width: 1440, height: 900 });
    const origins = new Set<string>();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    await page.goto('/');
    const header = page.getByRole('banner');
    await expect(header.getByRole('link', { name: 'Log In' })).toHaveAttribute('href', '/login');
    await expect(header.getByRole('link', { name: 'Sign Up' })).toHaveAttribute('href', '/register');

    await billed.step('the tablet stands up as the page is scrolled', async () => {
      const tablet = page.getByRole('figure').getByRole('img').first().locator('..');
      await expect(tablet).toHaveCSS('transform', /^matrix3d/);
      await header.getByRole('link', { name: 'Features' }).click();
      await expect(tablet).toHaveCSS('transform', FLAT);
      await page.getByRole('button', { name: 'Kitchen', exact: true }).press('Enter');
      await expect(tablet.getByRole('img', { name: /^The kitchen display/ })).toHaveJSProperty(
        'naturalWidth',
        1920,
      );
    });

    await billed.step('the marquee is read once, and can be paused', async () => {
      const marquee = page.getByRole('region', INCLUDED);
      const belt = marquee.getByRole('list').locator('..');
      await expect(marquee.getByRole('listitem')).toHaveCount(10);
      await expect(belt).toHaveCSS('animation-duration', '80s');
      await expect(belt).toHaveCSS('animation-iteration-count', 'infinite');
      await page.mouse.move(0, 0);
      await marquee.getByRole('button', { name: 'Pause' }).press('Enter');
      await expect(belt).toHaveCSS('animation-play-state', 'paused');
      await marquee.getByRole('button', { name: 'Play' }).press('Enter');
      await expect(belt).toHaveCSS('animation-play-state', 'running');
    });

    await billed.step('the carousel scrolls, opens a card, and moves on when that is closed', async () => {
      const tour = page.getByRole('region', TOUR);
      const track = tour.getByRole('list');
      const card = (index: number) => track.getByRole('button').nth(index);
      const [back, on] = ['Scroll back', 'Scroll on'].map((name) => tour.getByRole('button', { name }));
      const overlay = page.getByRole('dialog');
      await expect(back).toBeDisabled();
      await on.click();
      await scrolled(track).toBe(300);
      await back.click();
      await scrolled(track).toBe(0);
      await expect(track.getByRole('listitem').nth(3)).toHaveCSS(
        'animation',
        /^0\.5s ease-out 0\.6s .*enter/,
      );

      await card(0).press('Enter');
      await expect(overlay.getByRole('heading')).toHaveText('Ring it, send it, next guest');
      await expect(page.locator('body')).toHaveCSS('overflow', 'hidden');
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await scrolled(track).toBe(384 + 8);
      await expect(card(1)).toBeFocused();
      await expect(page.locator('body')).toHaveCSS('overflow', 'visible');

      await page.keyboard.press('Enter');
      await expect(overlay).toContainText('sample data');
      await page.mouse.click(20, 450);
      await scrolled(track).toBe(2 * (384 + 8));

      await card(6).click();
      await overlay.getByRole('button', { name: 'Close' }).click();
      await expect(card(6)).toBeFocused();
      await expect(on).toBeDisabled();
      await expect(back).toBeEnabled();
    });

    await header.getByRole('link', { name: 'Pricing' }).click();
    await expect(page.getByText('€12.50 per month')).toBeInViewport();
    await header.getByRole('link', { name: 'Contact' }).click();
    await expect(page.getByRole('link', { name: /^E-mail/ })).toHaveAttribute(
      'href',
      'mailto:help@example.com',
    );
    await expect(page.getByRole('link', { name: /^Phone/ })).toHaveAttribute('href', 'tel:+12025550100');
    await expectAccessible(page);

    await page.reload();
    await expect(page.getByText('€12.50 per month')).toBeAttached();
    expect(stripe.calls).toHaveLength(1);
    expect([...origins]).toEqual([stripe.cloudUrl]);
  },
);

test('on a phone, in the dark and with less motion, a visitor finds their way by the drawer', async ({
  page,
  cloud,
}) => {
  await new Client(cloud.url).post('/auth/signup', { biz_name: STORE_NAME, ...OWNER });
  await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: 'dark' });
  await page.setViewportSize({ width: 769, height: 844 });
  await page.goto('/#pricing');
  await expect(page.getByText('No charge')).toBeInViewport();
  await expect(page.locator('#pricing')).not.toContainText('$');

  const menu = page.getByRole('button', { name: 'Menu', exact: true });
  const drawer = page.getByRole('dialog', { name: 'Menu' });
  await expect(menu).toBeHidden();
  await page.setViewportSize({ width: 768, height: 844 });
  await expect(menu).toBeVisible();
  await expect(page.getByRole('banner').getByRole('link', { name: 'Sign Up' })).toBeHidden();
  await page.setViewportSize({ width: 390, height: 844 });

  await menu.press('Enter');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(menu).toBeFocused();
  await menu.press('Enter');
  await drawer.getByRole('link', { name: 'Contact' }).press('Enter');
  await expect(drawer).toBeHidden();
  await expect(page.getByText('This site has not published')).toBeInViewport();
  await expect(page.locator('body')).not.toContainText(OWNER.username);

  const track = page.getByRole('region', TOUR).getByRole('list');
  await track.getByRole('button').first().click();
  await page.getByRole('button', { name: 'Close' }).click();
  await scrolled(track).toBe(230 + 4);

  const marquee = page.getByRole('region', INCLUDED);
  await marquee.scrollIntoViewIfNeeded();
  for (const end of [marquee.getByRole('listitem').first(), marquee.getByRole('listitem').last()])
    await expect(end).toBeInViewport({ ratio: 0.99 });
  await expect(marquee.getByText('Webhooks').filter({ visible: true })).toHaveCount(1);
  await expect(page.getByRole('figure').getByRole('img').first().locator('..')).toHaveCSS(
    'transform',
    'none',
  );
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await expectAccessible(page);

  await menu.click();
  await drawer.getByRole('link', { name: 'Get Started' }).click();
  await expect(page).toHaveURL('/register');
  await page.request.post('/api/v1/auth/signin', { data: OWNER });
  await page.goto('/');
  await expect(page).toHaveURL('/dashboard/home');
});
