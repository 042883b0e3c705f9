import type { Page } from 'playwright/test';
import { OWNER } from '../support/owner.ts';
import { expect, expectAccessible, signInAs, signedOutTest as test } from './fixtures.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const password = (page: Page) => page.getByLabel('Password', { exact: true });
const read = (page: Page, path: string) =>
  page.evaluate((url) => fetch(url).then((reply) => reply.json()), `/api/v1${path}`);

async function fillAccount(page: Page) {
  await page.getByLabel('Business Name').fill('Sample Noodle Bar');
  await page.getByLabel('Your name').fill('Sample Owner');
  await page.getByLabel('Email').fill(OWNER.username);
  await password(page).fill(OWNER.password);
}

async function reachLastStep(page: Page, url: string) {
  await page.goto(url);
  await fillAccount(page);
  await press(page, 'Continue');
  await press(page, 'Continue');
}

test.use({ timezoneId: 'Asia/Tokyo' });

test('a new hub leads its owner to a restaurant that can sell, in their own currency', async ({
  page,
  hub,
}) => {
  await page.goto(hub.url);
  await expect(page.getByRole('heading', { name: 'Signup Today & Increase Productivity' })).toBeVisible();
  await expectAccessible(page);
  await fillAccount(page);
  await press(page, 'Continue');

  await expect(page.getByRole('heading', { name: 'How do you serve?' })).toBeFocused();
  await expect(page.getByLabel('Currency')).toHaveValue('JPY');
  await page.getByRole('radio', { name: 'At their table' }).check();
  await page.getByLabel('Require a customer on dine-in orders').uncheck();
  await expectAccessible(page);
  await press(page, 'Continue');

  await expect(page.getByRole('radio', { name: 'Add the sample restaurant' })).toBeChecked();
  await expect(page.getByLabel('Set-up code')).toBeHidden();
  await expectAccessible(page);
  await press(page, 'Register');

  await expect(page.getByRole('heading', { name: 'Welcome, Sample Owner' })).toBeVisible();
  await expect(page).toHaveURL(/\/dashboard\/home$/);
  expect((await read(page, '/pos/init')).storeSettings).toMatchObject({
    store_name: 'Sample Noodle Bar',
    currency: 'JPY',
    time_zone: 'Asia/Tokyo',
    service_style: 'table',
    require_customer: false,
  });
  await page.getByRole('link', { name: /^Till/ }).click();
  await expect(page.getByRole('button', { name: /Club Sandwich/ })).toContainText('¥1,050');
});

test('each missing or mistyped answer is named, and the first gets the focus', async ({ page, hub }) => {
  await page.goto(hub.url);
  await press(page, 'Continue');
  await expect(page.getByRole('alert')).toHaveText([
    'Please provide business name!',
    'Please provide email!',
    'Please provide password!',
  ]);
  await expect(page.getByLabel('Business Name')).toBeFocused();

  await page.getByLabel('Business Name').fill('Sample Noodle Bar');
  await page.getByLabel('Email').fill('owner');
  await password(page).fill('short');
  await press(page, 'Continue');
  await expect(page.getByRole('alert')).toHaveText([
    'Please provide valid email!',
    'A password needs at least 8 characters.',
  ]);
  await expect(page.getByLabel('Email')).toBeFocused();
  await expectAccessible(page);
});

test('an owner who starts with an empty menu can add the sample from the home page', async ({
  page,
  hub,
}) => {
  await reachLastStep(page, hub.url);
  await page.getByRole('radio', { name: 'Start with an empty menu' }).check();
  await press(page, 'Register');
  await press(page, 'Add the sample restaurant');
  await expect(page.getByText('Sample restaurant added.')).toBeVisible();
  await expect(page.getByText('Your menu is empty')).toBeHidden();
  expect((await read(page, '/pos/init')).menuItems).toHaveLength(40);

  await press(page, 'User menu');
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await page.getByRole('link', { name: 'Create Account' }).click();
  await expect(page.getByRole('heading', { name: 'This hub already has its restaurant' })).toBeVisible();
});

test('a manager who keeps the settings but may not sell is offered the sample too', async ({
  page,
  context,
  hub,
  owner,
}) => {
  await signInAs(context, hub, await owner.addStaff(['DASHBOARD', 'SETTINGS']));
  await page.goto('/dashboard/home');
  await press(page, 'Add the sample restaurant');
  await expect(page.getByText('Your menu is empty')).toBeHidden();
  expect(await owner.get('/menu-items')).toHaveLength(40);
});

test('when the reply to Register is lost, the answers stay and a second try gets the owner in', async ({
  page,
  hub,
}) => {
  await page.route(
    '**/auth/signup',
    async (route) => {
      await page.request.post(`${hub.localUrl}/api/v1/auth/signup`, {
        data: route.request().postDataJSON(),
      });
      await route.abort();
    },
    { times: 1 },
  );
  await reachLastStep(page, hub.url);
  await press(page, 'Register');
  await expect(page.getByRole('alert')).toContainText("Can't reach the hub");

  await press(page, 'Back');
  await press(page, 'Back');
  await expect(page.getByLabel('Business Name')).toHaveValue('Sample Noodle Bar');
  await press(page, 'Continue');
  await press(page, 'Continue');
  await press(page, 'Register');
  await expect(page.getByRole('heading', { name: 'Welcome, Sample Owner' })).toBeVisible();
  expect((await read(page, '/pos/init')).menuItems).toHaveLength(40);
});

test('from another device, set-up asks for the code and sends it', async ({ page, hub }) => {
  // The browser runs on the hub's own machine, which is never asked.
  await page.route('**/auth/setup', (route) =>
    route.fulfill({ json: { needsSetup: true, needsCode: true, role: 'hub', filling: false } }),
  );
  await reachLastStep(page, hub.url);
  await press(page, 'Register');
  await expect(page.getByRole('alert')).toHaveText('Please provide the set-up code!');

  await page.getByLabel('Set-up code').fill('123456');
  const sent = page.waitForRequest('**/auth/signup');
  await press(page, 'Register');
  expect((await sent).postDataJSON()).toMatchObject({ setupCode: '123456' });
});

test('the page of screens gives codes for the address it was opened on, and warns of a hub on loopback', async ({
  page,
  hub,
}) => {
  const warning = page.getByText('These addresses work on this computer only');
  await page.goto(`${hub.url}/screens`);
  await expect(page.getByRole('img', { name: /^QR code for/ })).toHaveCount(4);
  await expect(page.getByRole('listitem').getByRole('link')).toHaveText(
    ['pos', 'kitchen', 'board', 'customer'].map((name) => `${hub.url}/${name}/`),
  );
  await expect(warning).toBeHidden();

  await page.goto(`${hub.localUrl}/screens`);
  await expect(warning).toBeVisible();
  await expect(page.getByText('The hub was started for this computer only.')).toBeVisible();
  await expectAccessible(page);
});

test('while a hub is filled from the cloud every page says so, and then leads to signing in', async ({
  page,
}) => {
  // A real copy is over before a page could be opened.
  const status = { needsSetup: false, needsCode: false, role: 'hub', filling: true };
  await page.route('**/auth/setup', (route) => route.fulfill({ json: status }));
  await page.goto('/');
  await expect(page.getByText('Copying from the cloud...')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Not finishing? Link again with a new code');
  await expect(page.getByLabel('Link code')).toBeVisible();
  await press(page, 'Go on waiting');

  status.filling = false;
  await page.getByRole('link', { name: 'Log In' }).click();
  await expect(page.getByLabel('Email')).toBeVisible();
});
