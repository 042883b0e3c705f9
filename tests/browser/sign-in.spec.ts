import type { Page } from 'playwright/test';
import { OWNER } from '../support/owner.ts';
import { expect, expectAccessible, signedOutTest, type Hub } from './fixtures.ts';

/** Every test here starts with a restaurant, and nobody signed in. */
const test = signedOutTest.extend({ restaurant: [({ owner }, use) => use(owner), { auto: true }] });

const NO_ACCESS = "Oops! You don't have access to this area! Relogin to check again.";

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const password = (page: Page) => page.getByLabel('Password', { exact: true });
const welcome = (page: Page) => page.getByRole('heading', { name: /^Welcome/ });
const screens = (page: Page) => page.getByRole('navigation', { name: 'Your screens' }).getByRole('link');

async function logIn(page: Page, user: { username: string; password: string }) {
  await page.getByLabel('Email').fill(user.username);
  await password(page).fill(user.password);
  await press(page, 'Log In');
}

async function logOut(page: Page) {
  await press(page, 'User menu');
  await page.getByRole('menuitem', { name: 'Logout' }).click();
}

async function openHome(page: Page, hub: Hub) {
  await page.goto(hub.url);
  await logIn(page, OWNER);
  await expect(welcome(page)).toBeVisible();
}

test('logging in names what is missing, and keeps the email after a wrong password', async ({
  page,
  hub,
}) => {
  await page.goto(hub.url);
  await press(page, 'Log In');
  await expect(page.getByLabel('Email')).toBeFocused();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription('Please provide username!');

  await page.getByLabel('Email').fill(OWNER.username);
  await press(page, 'Log In');
  await expect(password(page)).toBeFocused();
  await expect(page.getByRole('alert')).toHaveText('Please provide password!');
  await expectAccessible(page);

  const refusal = page.waitForResponse('**/auth/signin');
  await password(page).fill('not the password');
  await press(page, 'Log In');
  await expect(page.getByRole('alert')).toHaveText((await (await refusal).json()).message);
  await expect(page.getByLabel('Email')).toHaveValue(OWNER.username);
});

test("the owner is asked to wait, reads the hub's answer, and lands on the home page", async ({
  page,
  hub,
}) => {
  await page.route('**/auth/signin', async (route) => {
    await expect(page.getByText('Please wait...')).toBeVisible();
    await route.continue();
  });
  await page.goto(hub.url);
  const answer = page.waitForResponse('**/auth/signin');
  await logIn(page, OWNER);
  await expect(page.getByText((await (await answer).json()).message)).toBeVisible();
  await expect(page.getByText('Please wait...')).toBeHidden();
  await expect(screens(page)).toHaveCount(6);

  await page.goto(`${hub.url}/login`);
  await expect(page).toHaveURL(/\/dashboard\/home$/);
  await logOut(page);
  await expect(page).toHaveURL(/\/login$/);
  await page.goto(`${hub.url}/dashboard/home`);
  await expect(page).toHaveURL(/\/login$/);
});

test('a cook lands on their profile, sees only their screens, and is turned away from the rest', async ({
  page,
  hub,
  owner,
}) => {
  const { credentials: cook } = await owner.addStaff(['KITCHEN']);
  await page.goto(hub.url);
  await logIn(page, cook);
  await expect(page).toHaveURL(/\/dashboard\/profile$/);
  await expect(screens(page)).toHaveText([/^Kitchen/, /^Order board/, /^Connect a device/]);

  await page.goto(`${hub.url}/dashboard/home`);
  await expect(page.getByRole('heading', { name: NO_ACCESS })).toBeVisible();
  await press(page, 'Go back');
  await expect(page).toHaveURL(/\/dashboard\/profile$/);

  await page.goto(`${hub.url}/dashboard/pos`);
  await press(page, 'Log in as someone else');
  await logIn(page, OWNER);
  await expect(welcome(page)).toBeVisible();
});

test('an account for the board that opens Orders gets the board', async ({ page, hub, owner }) => {
  const { credentials: board } = await owner.addStaff(['ORDER_STATUS_DISPLAY']);
  await page.goto(`${hub.url}/dashboard/orders`);
  await logIn(page, board);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([/^Preparing/, /^Ready/]);
  await expect(page).toHaveURL(`${hub.url}/dashboard/orders`);
  await expect(page.getByRole('main').getByRole('button')).toHaveCount(0);
});

test('logging in returns to the screen that asked', async ({ page, hub }) => {
  await page.goto(`${hub.url}/kitchen/`);
  await page.getByRole('link', { name: 'Sign in with a password instead' }).click();
  await logIn(page, OWNER);
  await expect(page).toHaveURL(`${hub.url}/kitchen/`);
});

test('logging in does not follow a link to another origin', async ({ page, hub }) => {
  await page.goto(`${hub.url}/login?next=//${new URL(hub.localUrl).host}/screens`);
  await logIn(page, OWNER);
  await expect(page).toHaveURL(`${hub.url}/dashboard/home`);
});

for (const [colorScheme, width, height] of [
  ['light', 1440, 900],
  ['dark', 390, 844],
] as const) {
  test(`every page is accessible in the ${colorScheme} at ${width} px, whatever the case of its address`, async ({
    page,
    hub,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    async function visit(path: string, heading: string | RegExp) {
      await page.goto(hub.url + path);
      await expect(page.getByRole('heading', { level: 1, name: heading })).toBeVisible();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
    await visit('/Forgot-Password', 'Forgot your password?');
    await visit('/nowhere', "There's no page here");
    await visit('/LOGIN', 'Log in');
    await logIn(page, OWNER);
    await expect(welcome(page)).toBeVisible();
    await visit('/Dashboard/Home', /^Welcome/);
    await visit('/dashboard/PROFILE', 'My Profile');
    await visit('/No-Access', NO_ACCESS);
  });
}

test('calls refused at the same moment share one refresh, and each is tried again', async ({ page, hub }) => {
  await page.goto(`${hub.url}/dashboard/profile`);
  await logIn(page, OWNER);
  await expect(page.getByRole('heading', { name: 'My Profile' })).toBeVisible();
  let refreshes = 0;
  const refused = new Set<string>();
  const retried = new Set<string>();
  await page.route(/\/api\/v1\/(dashboard|menu-items|auth\/refresh-token)$/, async (route) => {
    const url = route.request().url();
    if (url.endsWith('/auth/refresh-token')) {
      refreshes += 1;
      // Held until both of the page's reads have been refused.
      await expect
        .poll(() =>
          page.evaluate(
            () =>
              performance
                .getEntriesByType('resource')
                .filter((entry) => 'responseStatus' in entry && entry.responseStatus === 401).length,
          ),
        )
        .toBe(2);
    } else if (refused.has(url)) {
      retried.add(url);
    } else {
      refused.add(url);
      return route.fulfill({ status: 401, json: { message: 'Session expired.' } });
    }
    return route.continue();
  });
  await page.getByRole('link', { name: 'Dashboard' }).click();
  await expect.poll(() => retried.size).toBe(2);
  expect(refreshes).toBe(1);
  await expect(welcome(page)).toBeVisible();
});

test('a 403 that stays leads to the no-access page and signs nobody out', async ({ page, hub }) => {
  await openHome(page, hub);
  await page.route('**/screens/init', (route) => route.fulfill({ status: 403, json: { message: 'No.' } }));
  await page.goto(`${hub.url}/dashboard/profile`, { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { name: NO_ACCESS })).toBeVisible();

  await page.unrouteAll();
  await page.goto(hub.url);
  await expect(welcome(page)).toBeVisible();
});

test('a hub out of reach signs nobody out', async ({ page, hub }) => {
  await openHome(page, hub);
  await page.route('**/api/v1/**', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('alert')).toContainText("Can't reach the hub");
  await logOut(page);
  await expect(page.getByRole('status').filter({ hasText: "Can't reach the hub" })).toBeVisible();
  await expect(page).toHaveURL(/\/dashboard\/home$/);

  await page.unrouteAll();
  await expect(welcome(page)).toBeVisible();
  await page.goto(hub.url);
  await expect(welcome(page)).toBeVisible();
});

test('a session that has ended leads to the login page, and back to where it was', async ({ page, hub }) => {
  await openHome(page, hub);
  await page.context().clearCookies();
  await page.goto(`${hub.url}/dashboard/profile`);
  await logIn(page, OWNER);
  await expect(page.getByRole('heading', { name: 'My Profile' })).toBeVisible();
});
