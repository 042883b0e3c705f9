import type { Page } from 'playwright/test';
import { OWNER, signIn, signUp } from '../support/owner.ts';
import { test } from './cloud-fixtures.ts';
import { expect, expectAccessible } from './fixtures.ts';
import { TillPage } from './till-page.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });

async function logIn(page: Page, password = OWNER.password) {
  await page.getByLabel('Email').fill(OWNER.username);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await press(page, 'Log In');
}

test('a cafe with no hub registers, sets up, meets nothing that only a hub has, and resets a password by mail', async ({
  page,
  cloud,
  mail,
}) => {
  test.slow();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (response) => response.status() === 404 && faults.push(response.url()));

  await test.step('a signed-out screen leads to the login page', async () => {
    await page.goto('/kitchen/');
    await expect(page).toHaveURL('/login?next=%2Fkitchen%2F');
  });

  await test.step('registering leads to the login page, and Home offers the first choices', async () => {
    await page.getByRole('link', { name: 'Create Account' }).click();
    await press(page, 'Register');
    await expect(page.getByText('Please provide business name!')).toBeVisible();
    await expectAccessible(page);
    await page.getByLabel('Business Name').fill('Corner Cafe');
    await page.getByLabel('Email').fill(OWNER.username);
    await page.getByLabel('Password', { exact: true }).fill(OWNER.password);
    await press(page, 'Register');
    await expect(heading(page, 'Log in')).toBeVisible();
    await logIn(page);

    await press(page, 'Set up');
    await page.getByLabel('Currency').selectOption('EUR');
    await page.getByRole('radio', { name: 'At the counter' }).check();
    await expectAccessible(page);
    await press(page, 'Save');
    await expect(heading(page, 'Set up your restaurant')).toHaveCount(0);
    const { storeSettings, menuItems } = await (await signIn(cloud.url)).get('/pos/init');
    expect(storeSettings.currency).toBe('EUR');
    expect(menuItems).toHaveLength(40);
  });

  await test.step('no page asks for, or offers, what the cloud lacks', async () => {
    const follow = async (menu: string) => {
      const links = page.getByRole('navigation', { name: menu, exact: true }).getByRole('link');
      await expect(links.first()).toBeVisible();
      for (const link of await links.all()) {
        await link.click();
        await expect(link).toHaveAttribute('aria-current', 'page');
        await expect(page.getByRole('main').getByRole('heading', { level: 1 }).first()).toBeAttached();
        await expect(page.getByText(/\bPINs?\b|^(Printers|Backups|Screens)$/)).toHaveCount(0);
      }
    };
    await follow('Main');
    await follow('Settings');
    for (const path of [
      '/dashboard/profile',
      '/dashboard/devices',
      '/dashboard/contact-support',
      '/pos/',
      '/kitchen/',
      '/board/',
      '/customer/',
      '/screens',
    ]) {
      await page.goto(path, { waitUntil: 'networkidle' });
      await expect(page.getByRole('main')).not.toContainText(/\b(hub|PIN|pair)\b/i);
    }
    await expect(page.getByRole('link', { name: `${cloud.url}/kitchen/` })).toBeVisible();
    expect(faults).toEqual([]);
  });

  await test.step('a mailed link sets a new password, once', async () => {
    await page.goto('/forgot-password');
    await press(page, 'Reset Password');
    await expect(page.getByText('Please provide username!')).toBeVisible();
    await expect(page.getByLabel('Email')).toBeFocused();
    await page.getByLabel('Email').fill(OWNER.username);
    await press(page, 'Reset Password');
    await expect(heading(page, 'Check your email')).toBeFocused();

    const [link = ''] = (await mail.next()).links;
    const reset = async () => {
      await page.goto(link);
      await page.getByLabel('New Password').fill('battery staple');
      await press(page, 'Reset Password');
    };
    await reset();
    await expect(heading(page, 'Log in')).toBeVisible();
    await logIn(page, 'battery staple');
    await expect(heading(page, /^Welcome/)).toBeVisible();
    await reset();
    await expect(page.getByRole('alert')).toContainText('already been used');
    await expectAccessible(page);
    await page.goto('/reset-password');
    await expect(heading(page, 'Invalid request!')).toBeVisible();
  });
});

test("two restaurants share a browser, and neither sees the other's cart, drafts or unsent orders", async ({
  page,
  context,
  cloud,
}) => {
  test.slow();
  const counter = { serviceStyle: 'counter', requireCustomer: false };
  const cafe = await signUp(cloud.url, { biz_name: 'Corner Cafe', ...counter });
  const boss = { ...OWNER, username: 'boss@example.com' };
  await cafe.post('/auth/signup', { biz_name: 'Night Diner', ...boss, ...counter });
  const diner = await signIn(cloud.url, boss);
  await diner.post('/users/add', { ...OWNER, name: 'Evening Cashier', userScopes: ['POS'] });
  await cafe.addItem({ title: 'Leek Soup', price: 6.5 });
  await diner.addItem({ title: 'Pancakes', price: 4 });
  const till = new TillPage(page);
  const choose = (name: string) => page.getByRole('button', { name }).click();

  await page.goto('/pos/');
  await logIn(page);
  await expect(heading(page, 'Which restaurant?')).toBeFocused();
  await expectAccessible(page);
  await choose('Corner Cafe');
  await expect(page.getByText('Till A')).toBeVisible();
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  await test.step('the cafe sells with no connection, through a reload', async () => {
    await cloud.stop();
    await page.reload();
    await expect(page.getByText('Not connected to the cloud').filter({ visible: true })).toBeVisible();
    await till.add('Leek Soup');
    expect(await till.payCash()).toBe('A1');
    await till.add('Leek Soup');
    await press(page, 'Draft');
    await page.getByRole('dialog').getByRole('textbox').fill('Window seat');
    await press(page, 'Save');
    await till.add('Leek Soup');
    await expect(till.lines).toHaveCount(1);
  });

  await test.step("the diner's cookie arrives behind the open till's back, which hands nothing over", async () => {
    const [name = '', value = ''] = diner.cookie.split('=');
    await context.addCookies([{ name, value, url: cloud.url }]);
    await cloud.start();
    await expect(till.tile('Pancakes')).toBeVisible();
    await expect(till.lines).toHaveCount(0);
    await expect(till.waitingBar).toBeHidden();
    await page.getByRole('button', { name: /^Drafts/ }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expect(page.getByText(/Window seat|Leek Soup/)).toHaveCount(0);
    await page.keyboard.press('Escape');
    await till.add('Pancakes');
    expect(await till.payCash()).toBe('1');
    expect(await diner.get('/invoices?type=today')).toMatchObject([{ total: 4 }]);
    expect(await cafe.openOrders()).toEqual([]);
  });

  await test.step('back at the cafe, all is as it was left, and the order goes', async () => {
    await context.clearCookies();
    await page.reload();
    await logIn(page);
    await choose('Corner Cafe');
    await expect(till.lines).toHaveText([/Leek Soup/]);
    await expect(page.getByText('Till A')).toBeVisible();
    await page.getByRole('button', { name: /^Drafts/ }).click();
    await expect(page.getByText('Window seat')).toBeVisible();
    await expect.poll(() => cafe.get('/invoices?type=today')).toMatchObject([{ total: 6.5 }]);
  });
});
