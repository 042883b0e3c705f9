import type { Route } from 'playwright/test';
import { startReceiver } from '../support/receiver.ts';
import { expect, expectAccessible, signInAs, test } from './fixtures.ts';

const PHONE = { width: 390, height: 844 };
const DESK = { width: 1440, height: 900 };

test('a guest asks about classes by keyboard over a line that drops, and the office sees one enquiry at once', async ({
  page: office,
  context,
  hub,
  owner,
}) => {
  const name = '<img src=x> Sample Guest';
  await owner.post('/settings/store-setting', { phone: '+1 202 555 0100' });
  await signInAs(context, hub, await owner.addStaff(['MEMBERSHIP']));
  await office.goto('/dashboard/enquiries');
  await expect(office.getByText('No enquiries yet')).toBeVisible();
  await expect(office.getByRole('link', { name: 'Open the form' })).toHaveAttribute(
    'href',
    '/v/test-kitchen/yoga',
  );

  const page = await context.newPage();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize(PHONE);
  await page.goto('/Yoga');
  await expect(page).toHaveTitle('Class enquiry · Test Kitchen');
  await expect(page.getByLabel('Date')).toHaveValue(
    (await owner.get('/venues/test-kitchen/class-enquiry')).today,
  );
  await page.getByRole('button', { name: 'Submit' }).click();
  await expect(page.getByRole('alert')).toHaveText(Array(3).fill('This field is required'));
  await expectAccessible(page);

  await page.setViewportSize(DESK);
  for (const key of ['Space', 'Tab', 'Tab', 'Tab', 'Space', 'Tab']) await page.keyboard.press(key);
  await page.keyboard.type(name);
  await page.keyboard.press('Tab');
  await page.keyboard.type('202555019\n');
  await expect(page.getByRole('alert')).toHaveText('WhatsApp Number must be exactly 10 digits.');
  const loseTheReply = async (route: Route) => {
    const sent = route.request();
    const key = { 'idempotency-key': sent.headers()['idempotency-key'] ?? '' };
    await owner.post('/venues/test-kitchen/class-enquiry', sent.postData(), key);
    await route.abort();
  };
  await page.route('**/class-enquiry', loseTheReply, { times: 1 });
  await page.keyboard.type('9\n');
  await expect(page.getByRole('alert')).toHaveText('Check your connection, and try again.');
  expect((await owner.get('/enquiries')).total).toBe(1);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status')).toHaveText('Data saved successfully');
  await expect(page.getByLabel('Full Name')).toHaveValue('');
  await expectAccessible(page);

  const card = office.getByRole('list', { name: 'Class Enquiries' }).getByRole('listitem');
  await expect(card.getByRole('heading')).toHaveText(name);
  await expect(card).toContainText('YogaReiki');
  await expect(card.getByRole('link', { name: 'WhatsApp' })).toHaveAttribute(
    'href',
    'https://wa.me/12025550199',
  );
  await card.getByRole('checkbox').click();
  await expect(card.getByRole('checkbox')).toBeChecked();
  await expectAccessible(office);
  await card.getByRole('button', { name: 'Delete' }).click();
  await office.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(office.getByText('No enquiries yet')).toBeVisible();
});

test('an owner sets a webhook, sees its test fail, sends it again and renews the secret', async ({
  page,
  owner,
}) => {
  const receiver = await startReceiver();
  receiver.answer = (reply) => reply.writeHead(404).end('<b>No such flow</b>');
  try {
    await page.goto('/dashboard/settings/webhooks');
    await page.getByRole('button', { name: 'Set up: Order paid' }).click();
    await page.keyboard.type('no address\n');
    await expect(page.getByRole('alert')).toContainText('An address begins with https://');
    await page.getByRole('textbox', { name: 'Address' }).fill(receiver.url);
    await page.keyboard.press('Enter');

    await page.getByRole('button', { name: 'Send test: Order paid' }).click();
    const row = page.getByRole('row').filter({ hasText: 'Order paid · Test' });
    await expect(row).toContainText('Failed1404 Not Found: <b>No such flow</b>');
    await expectAccessible(page);
    await page.setViewportSize(PHONE);
    receiver.answer = (reply) => reply.end();
    await row.getByRole('button', { name: 'Send again' }).click();
    await expect(row).toContainText('Delivered2200 OK');

    const secret = async (): Promise<string> => (await owner.get('/settings/webhooks')).secret;
    const first = await secret();
    await page.getByRole('button', { name: 'Show' }).click();
    await expect(page.getByText(first)).toBeVisible();
    await page.getByRole('button', { name: 'Renew' }).click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Renew' }).click();
    await expect(page.getByText(first)).toBeHidden();
    await expect(page.getByText(await secret())).toBeVisible();
    await expectAccessible(page);
  } finally {
    receiver.stop();
  }
});
