import { expect, expectAccessible, signInAs, test } from './fixtures.ts';
import { TillPage } from './till-page.ts';

const PAGE = '/dashboard/reservation';
const EVENING = { date: '2099-06-01T19:00', status: 'booked', peopleCount: 2 };

test.use({ timezoneId: 'Asia/Tokyo', locale: 'en-US' });

test('a host books two tables, is refused an overlap and seats the party, which the till then shows', async ({
  page,
  context,
  shop,
}) => {
  await shop.settings({ timeZone: 'America/Mexico_City' });
  await shop.dish('Leek Soup');
  for (const [title, floor] of Object.entries({ G1: 'Garden', G2: 'Garden', H1: 'Huts' }))
    await shop.table(title, floor);
  const form = page.getByRole('dialog', { name: 'Add Reservation' });
  const picker = page.getByRole('dialog', { name: 'Select Table' });
  const table = (title: string) => picker.getByRole('button', { name: new RegExp(`^${title}`) });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const showTables = () => form.getByRole('button', { name: /^Tables/ }).click();

  await page.goto(PAGE);
  await expect(page.getByText('No Results found! Change the Filter!')).toBeVisible();
  await press('New');
  await press('Save');
  await expect(form.getByRole('alert')).toHaveText([
    'Please enter phone number.',
    'Please enter your full name.',
    'Please enter number of people.',
    'Please select a table.',
  ]);
  await form.getByLabel('Phone').fill('0123456789');
  await form.getByLabel('Full Name').fill('Sample Guest');
  await form.getByLabel('Date & Time').fill(EVENING.date);
  await form.getByLabel('Number of People').fill('6');
  await showTables();
  await picker.getByLabel('Area').selectOption('Garden');
  await expect(table('H1')).toBeHidden();
  await table('G1').click();
  await press('Done');
  await press('Save');
  await expect(form.getByRole('alert')).toHaveText('Not enough seats available for this number of people.');
  await expectAccessible(page);
  await showTables();
  await table('G2').click();
  await press('Done');
  await press('Save');
  await expect(form).toBeHidden();
  expect(await shop.get('/reservations?type=all')).toMatchObject([{ date: '2099-06-02T01:00:00.000Z' }]);

  await press('New');
  await form.getByLabel('Phone').fill('012 345 6789');
  await expect(form.getByLabel('Full Name')).toHaveValue('Sample Guest');
  await form.getByLabel('Date & Time').fill('2099-06-01T20:00');
  await form.getByLabel('Number of People').fill('2');
  await showTables();
  await expect(table('G1')).toContainText('Unavailable');
  await table('G1').click();
  await expect(picker.getByRole('alert')).toHaveText('Table G1 is unavailable!');
  await table('H1').click();
  await expectAccessible(page);
  await press('Done');
  const customer = { fullname: 'Quicker Party', phoneNumber: '9876543210' };
  await shop.post('/reservations/add', { ...EVENING, tableId: shop.ids.H1, customer });
  await press('Save');
  await expect(form.getByRole('alert')).toHaveText('Table H1 is unavailable!');
  await press('Cancel');

  await page.getByRole('searchbox').fill('sample');
  const card = page.getByRole('list', { name: 'Reservations' }).getByRole('listitem');
  await expect(card).toContainText(/Jun 1, 2099, 7:00\sPM – 8:30\sPM/);
  await press('Seat Sample Guest');
  await expect(card).toContainText('Occupied');
  await expectAccessible(page);

  const till = new TillPage(await context.newPage());
  await till.open();
  await till.showTables();
  await expect(till.table('G2')).toContainText(/Occupied.*Sample Guest/);
  await expect(till.table('H1')).toContainText('Free');
});

test("the timeline follows other hosts' changes, and someone who may only look gets no controls", async ({
  page,
  context,
  hub,
  shop,
}) => {
  const tableId = await shop.table('G1', 'Garden');
  await page.goto(PAGE);
  await page.getByRole('button', { name: 'Timeline' }).click();
  await expect(page.getByRole('img', { name: /^Now/ })).toBeVisible();
  await page.getByLabel('Day', { exact: true }).fill('2099-05-31');
  await page.getByRole('button', { name: 'Next day' }).click();
  await expect(page.getByRole('heading', { name: 'Monday, June 1, 2099' })).toBeVisible();

  const customer = { fullname: 'Sample Guest', phoneNumber: '0123456789' };
  const { id } = await shop.post('/reservations/add', { ...EVENING, tableId, customer });
  const block = page.getByRole('button', { name: /^Sample Guest/, includeHidden: true });
  await block.press('Enter');
  await page.getByRole('dialog', { name: 'Update Reservation' }).getByLabel('Notes').fill('Birthday');
  await shop.post(`/reservations/update-status/${id}`, { status: 'occupied' });
  await expect(block).toContainText('Occupied');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await shop.get('/reservations?type=all')).toMatchObject([{ status: 'occupied', notes: 'Birthday' }]);
  await expectAccessible(page);

  await signInAs(context, hub, await shop.addStaff(['VIEW_RESERVATIONS']));
  await page.reload();
  await page.getByRole('searchbox').fill('345-678');
  await expect(page.getByText('Birthday')).toBeVisible();
  await expect(page.getByRole('button', { name: /^(New|Complete|Actions for)/ })).toHaveCount(0);

  await signInAs(context, hub, shop);
  await page.reload();
  await page.getByRole('searchbox').fill('guest');
  await page.getByRole('button', { name: 'Actions for Sample Guest' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No Results found! Change the Filter!')).toBeVisible();
});
