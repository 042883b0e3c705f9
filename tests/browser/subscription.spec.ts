import { readFileSync } from 'node:fs';
import yauzl from 'yauzl';
import { OWNER, signIn, STORE_NAME } from '../support/owner.ts';
import { billed as test } from './cloud-fixtures.ts';
import { expect, expectAccessible } from './fixtures.ts';

const CLOSED = { name: "You don't have any active Subscription!" };

test('an owner registers, is shut out, gives up at Checkout, subscribes, mends a failed renewal, and cancels', async ({
  page,
  browser,
  stripe,
}) => {
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const card = page.getByRole('region', { name: 'Subscription' });

  await test.step('with no subscription, only the plan and the account are open', async () => {
    await page.goto('/register');
    await page.getByLabel('Business Name').fill(STORE_NAME);
    await page.getByLabel('Email').fill(OWNER.username);
    await page.getByLabel('Password', { exact: true }).fill(OWNER.password);
    await press('Register');
    await expect(page.getByRole('button', { name: 'Log In' })).toBeVisible();
    await page.getByLabel('Email').fill(OWNER.username);
    await page.getByLabel('Password', { exact: true }).fill(OWNER.password);
    await press('Log In');
    await expect(page.getByText('$5 per month')).toBeVisible();
    await expectAccessible(page);
    await page.goto('/success');
    await expect(page.getByText('Waiting for Stripe')).toBeVisible();
    await page.goto('/dashboard/reports');
    await expect(page.getByRole('heading', CLOSED)).toBeVisible();
  });

  await test.step('a payment given up leads back to the profile', async () => {
    await press('Subscribe');
    await page.getByRole('link', { name: 'Back' }).click();
    await expect(page.getByText('Payment Cancelled/Failed, you can try again!')).toBeVisible();
    await page.getByRole('link', { name: 'Go Back to Profile' }).click();
    await expect(card).toContainText('In-Active');
  });

  await test.step('a payment opens the restaurant, with no webhook and no signing out', async () => {
    stripe.holdsEvents = true;
    await press('Subscribe');
    await press('Pay');
    await expect(page.getByText('Stripe has confirmed it')).toBeVisible();
    await expectAccessible(page);
    await press('Open the dashboard');
    await expect(page.getByRole('heading', { name: /^Welcome/ })).toBeVisible();
    expect([stripe.sessions.length, stripe.subscriptions.length]).toEqual([1, 1]);
    stripe.holdsEvents = false;
  });

  await test.step('a failed renewal shows a banner until it is paid', async () => {
    const [subscription] = stripe.subscriptions;
    await page.goto('/dashboard/profile');
    stripe.renew(subscription, 'fails');
    await stripe.sendEvents();
    await expect(page.getByText('Your last payment failed.')).toBeVisible();
    await expectAccessible(page);
    await stripe.pay(stripe.invoices[1].hosted_invoice_url);
    await expect(page.getByText('Your last payment failed.')).toBeHidden();
    const renewal = new Date(subscription.items.data[0].current_period_end * 1000);
    await expect(card).toContainText(`Renews at${renewal.toISOString().slice(0, 10)}`);
  });

  await test.step('cancelling closes the back office and the kitchen, which comes back by itself', async () => {
    const owner = await signIn(stripe.cloudUrl);
    const [name = '', value = ''] = (await owner.addStaff(['KITCHEN'])).cookie.split('=');
    const kitchen = await browser.newPage();
    await kitchen.context().addCookies([{ name, value, url: stripe.cloudUrl }]);
    const opened = kitchen.waitForEvent('websocket');
    await kitchen.goto(`${stripe.cloudUrl}/kitchen/`);
    await opened;

    await press('Cancel Subscription');
    const dialog = page.getByRole('alertdialog');
    await expect(dialog).toContainText('lose access immediately');
    await dialog.getByRole('button', { name: 'Cancel Subscription' }).click();
    await expect(page).toHaveURL('/dashboard/inactive-subscription');
    await expect(page.getByRole('button', { name: 'Subscribe' })).toBeVisible();
    await expect(kitchen.getByRole('main')).toHaveText(CLOSED.name);

    await test.step('the owner can still leave with all the data', async () => {
      const downloaded = page.waitForEvent('download');
      await page.getByRole('link', { name: 'Download all data' }).click();
      const zip = await yauzl.fromBufferPromise(readFileSync(await (await downloaded).path()));
      const names: string[] = [];
      for await (const { fileName } of zip.eachEntry()) names.push(fileName);
      expect(names).toEqual(expect.arrayContaining(['README.txt', 'menu.csv', 'tables/invoices.jsonl']));
      await expectAccessible(page);
    });

    await stripe.pay((await owner.post('/auth/stripe-product-lookup')).url);
    await expect(kitchen).toHaveURL(`${stripe.cloudUrl}/kitchen/`);
    await kitchen.close();
  });
});
