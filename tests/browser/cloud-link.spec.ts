import { rmSync } from 'node:fs';
import { mergeTests, type Page } from 'playwright/test';
import { LOOPBACK, Relay } from '#cli/demo/relay.ts';
import { OWNER, signUp, type Owner } from '../support/owner.ts';
import { startHubProgram } from '../support/program.ts';
import { test as withCloud } from './cloud-fixtures.ts';
import { expect, expectAccessible, newDataFolder, test as withHub } from './fixtures.ts';

const test = mergeTests(withCloud, withHub).extend<{
  cloudOwner: Owner;
  line: { url: string; relay: Relay };
  spareHub: string;
}>({
  cloudOwner: async ({ context, cloud: { url } }, use) => {
    const owner = await signUp(url);
    const [name = '', value = ''] = owner.cookie.split('=');
    await context.addCookies([{ name, value, url }]);
    await use(owner);
  },
  line: async ({ cloudOwner }, use) => {
    const relay = new Relay(Number(new URL(cloudOwner.url).port));
    await use({ url: `http://${LOOPBACK}:${await relay.listen(LOOPBACK, 0)}`, relay });
    await relay.close();
  },
  spareHub: async ({}, use) => {
    const data = newDataFolder();
    const hub = await startHubProgram(data);
    await use(hub.url);
    await hub.stop();
    rmSync(data, { recursive: true, force: true });
  },
});

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const follow = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();
const heading = (page: Page, name: string) => page.getByRole('heading', { name });
const shownCode = (page: Page) =>
  page.getByRole('group', { name: 'Link code' }).locator('strong').innerText();

async function link(page: Page, url: string, code: string) {
  await page.getByLabel("The cloud's address").fill(url);
  await page.getByLabel('Link code').fill(code);
  await press(page, 'Link this hub');
}

test('an owner links their hub, runs the restaurant from home through a cut line, and replaces the hub', async ({
  context,
  till,
  shop,
  cloudOwner,
  line,
  spareHub,
}) => {
  test.slow();
  const [home, office] = [await context.newPage(), await context.newPage()];
  const soup = shop.ids['Leek Soup'];

  await test.step('the hub is linked by a code', async () => {
    await home.goto(`${cloudOwner.url}/dashboard/settings/hub`);
    await press(home, 'Get a link code');
    const code = await shownCode(home);
    await expectAccessible(home);

    await office.goto('/dashboard/settings/cloud');
    await link(office, line.url, 'AAAA-AAAA');
    await expect(office.getByRole('main').getByRole('alert')).toContainText('code');
    await expect(office.getByLabel("The cloud's address")).toHaveValue(line.url);
    await expectAccessible(office);
    await link(office, line.url, code);
    await expect(office.getByText('Up to date')).toBeVisible();
    // Settings also has a heading of this name.
    await expect(home.locator('span', { hasText: /^Online$/ }).first()).toBeVisible();
    await expect(home.getByText(code)).toBeHidden();
  });

  await test.step('a price goes to the till, and a sale to the reports', async () => {
    await cloudOwner.post(`/menu-items/update/${soup}`, { title: 'Leek Soup', price: 7.25 });
    await expect(till.tile('Leek Soup')).toContainText('$7.25');
    await follow(home, 'Reports');
    await expect(heading(home, 'No sales')).toBeVisible();
    await till.add('Leek Soup');
    await till.payCash();
    await expect(home.getByRole('definition').first()).toHaveText('$7.25');
    await expect(home.getByText('Live from the hub')).toBeVisible();
  });

  await test.step('in the cloud, orders can be watched and not changed', async () => {
    await follow(home, 'POS');
    await expect(heading(home, 'Orders are taken at the restaurant')).toBeVisible();
    await follow(home, 'Orders');
    await shop.order(['Rye Bread']);
    const card = home.getByRole('article', { name: 'Token 2' });
    await expect(card).toContainText('Rye Bread');
    await expect(card.getByRole('button')).toHaveAccessibleName(/^More/);
    await home.goto(`${cloudOwner.url}/kitchen/`);
    await expect(home.getByText(/^View only.*The hub is online/)).toBeVisible();
    await expect(card).toContainText('To make');
    await expect(card.getByRole('button')).toHaveCount(0);
  });

  await test.step('a price changed on both sides of a cut line is shown at both, and dismissed', async () => {
    line.relay.setCut(true);
    await expect(home.getByText(/last heard less than a minute ago/)).toBeVisible();
    await expectAccessible(home);
    await shop.post(`/menu-items/update/${soup}`, { title: 'Leek Soup', price: 8 });
    await cloudOwner.post(`/menu-items/update/${soup}`, { title: 'Leek Soup', price: 9 });
    await expect(office.getByText('Offline', { exact: true })).toBeVisible();
    // The price, and its entry in the audit log.
    await expect(office.getByText('2 changes', { exact: true })).toBeVisible();
    line.relay.setCut(false);

    await home.goto(`${cloudOwner.url}/dashboard/home`);
    await follow(home, 'Review');
    const conflicts = (page: Page) => page.getByRole('region', { name: 'Conflicts to look at' });
    await expect(conflicts(office).getByRole('listitem')).toHaveText([/price.*Leek Soup/]);
    await expect(conflicts(home)).toBeVisible();
    await expectAccessible(home);
    await conflicts(home).getByRole('button', { name: 'Dismiss' }).click();
    await expect(conflicts(office)).toBeHidden();
  });

  await test.step('an empty hub takes its place, and the old till keeps its cart', async () => {
    await till.add('Rye Bread');
    await press(home, 'Replace');
    await press(home, 'Get a link code');
    const fresh = await context.newPage();
    await fresh.goto(spareHub);
    await follow(fresh, 'I already have a restaurant in the cloud');
    await expect(heading(fresh, 'Bring your restaurant from the cloud')).toBeVisible();
    await expectAccessible(fresh);
    await link(fresh, cloudOwner.url, await shownCode(home));
    await follow(fresh, 'Log In');
    await fresh.getByLabel('Email').fill(OWNER.username);
    await fresh.getByLabel('Password', { exact: true }).fill(OWNER.password);
    await fresh.keyboard.press('Enter');
    await follow(fresh, 'Invoices');
    await expect(fresh.getByRole('row').last()).toContainText('$7.25');

    await expect(heading(office, 'This hub has been replaced')).toBeVisible();
    await expect(heading(till.page, 'This till sells no more')).toBeVisible();
    await expect(till.lines).toHaveText([/1×Rye Bread/]);
    await expectAccessible(till.page);
  });

  await test.step('the old hub is revoked, and with the new one unlinked the cloud sells', async () => {
    const former = home.getByRole('region', { name: 'Former hubs' });
    await expect(former).toContainText('It has handed in all its sales.');
    await former.getByRole('button', { name: 'Revoke' }).click();
    await home.getByRole('alertdialog').getByRole('button', { name: 'Revoke' }).click();
    await expect(former).toContainText('Revoked');

    const cloudTill = await context.newPage();
    await cloudTill.goto(`${cloudOwner.url}/pos/`);
    await expect(heading(cloudTill, 'Orders are taken at the restaurant')).toBeVisible();
    await press(home, 'Unlink');
    await home.getByRole('alertdialog').getByRole('button', { name: 'Unlink' }).click();
    await expect(heading(home, 'No hub is linked')).toBeVisible();
    await expect(cloudTill.getByRole('region', { name: 'Menu' })).toContainText('$9.00');
  });
});
