import { expect, expectAccessible, test } from './fixtures.ts';
import { button, empty, ticket } from './kitchen-page.ts';
import { alterOrders, listenForNotes, stopClock } from './page-probes.ts';

const LONG_TITLE = 'Slow-roasted heritage pork belly with apple and fennel salad';
const AWKWARD = [LONG_TITLE, 'पनीर बटर मसाला और गार्लिक नान', 'شاورما دجاج مع الثوم', 'W'.repeat(60), 'Soup'];

const minutesBefore = (date: string, minutes: number) =>
  new Date(Date.parse(date) - minutes * 60_000).toISOString();

test.use({ viewport: { width: 1920, height: 1080 } });

test('a cook makes an order and hands it over', async ({ page, shop }) => {
  await page.goto('/kitchen/');
  await expect(empty(page)).toBeVisible();
  await expectAccessible(page);

  const order = await shop.order(['Soup'], { callName: 'Sam' });
  await expect(ticket(page, 1)).toContainText('Takeaway · Sam');
  await button(page, 'Start Making').click();
  await button(page, 'Complete').click();
  await expect(empty(page)).toBeVisible();

  await button(page, '1 Sam Collected').click();
  await expect(button(page, 'Collected')).toBeHidden();
  expect((await shop.openOrder(order.id)).items[0].status).toBe('delivered');
});

test('a ticket shows its table, choices and note in large type, but no bottled water', async ({
  page,
  shop,
}) => {
  await shop.dish('Still Water', 2, { noPreparation: true });
  await shop.dish('Pie', 5, { variants: { Large: 9 }, addons: { Gravy: 1 } });
  const line = {
    title: 'Pie',
    quantity: 3,
    variant_id: shop.ids.Large,
    addons_ids: [shop.ids.Gravy],
    notes: 'Nut allergy',
  };
  await shop.order(['Still Water']);
  await shop.order(['Still Water', line], {
    deliveryType: 'dinein',
    tableId: await shop.table('R9', 'Roof'),
  });
  await page.goto('/kitchen/');

  await expect(page.getByRole('article')).toHaveCount(1);
  await expect(ticket(page, 2)).toContainText('R9 · Roof');
  await expect(ticket(page, 2).getByRole('img', { name: 'Dine-in' })).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveText([/^3PieLarge\+\sGravy.*Nut allergy$/]);
  for (const text of ['Pie', 'Large', 'Gravy', 'Nut allergy']) {
    const size = await page
      .getByText(text, { exact: true })
      .evaluate((shown) => getComputedStyle(shown).fontSize);
    expect(parseFloat(size)).toBeGreaterThanOrEqual(24);
  }
  await expectAccessible(page);
});

test('a double tap on Start Making does not also complete the item', async ({ page, shop }) => {
  const order = await shop.order(['Soup']);
  await page.goto('/kitchen/');
  await expect(button(page, 'Start Making')).toBeEnabled();
  // The worst case: the second tap lands just as the button has become Complete.
  await button(page, 'Start Making').evaluate((step: HTMLElement) => {
    const tapAgain = new MutationObserver(() => {
      tapAgain.disconnect();
      step.click();
    });
    tapAgain.observe(step, { childList: true, characterData: true, subtree: true });
  });
  await button(page, 'Start Making').dblclick();

  await expect(button(page, 'Complete')).toBeEnabled();
  expect((await shop.openOrder(order.id)).items[0].status).toBe('preparing');
});

test('tickets keep their places while a cook is touching the screen', async ({ page, shop }) => {
  const first = await shop.order(['Soup']);
  await shop.order(['Pie']);
  await page.clock.install();
  await page.goto('/kitchen/');
  await expect(button(ticket(page, 2), 'Start Making')).toBeEnabled();
  const before = await ticket(page, 2).boundingBox();
  await stopClock(page);

  await shop.finish(first);
  await expect(ticket(page, 1)).toContainText('Done');
  for (let touch = 0; touch < 4; touch++) {
    await page.mouse.click(1500, 800);
    await page.clock.runFor(700);
  }
  expect(await ticket(page, 2).boundingBox()).toEqual(before);

  await page.clock.runFor(700);
  await expect(ticket(page, 1)).toBeHidden();
  await expect(button(ticket(page, 2), 'Start Making')).toBeDisabled();
  await page.clock.resume();
  await expect(button(ticket(page, 2), 'Start Making')).toBeEnabled();
});

test('a cancellation stays, struck through, until a cook has seen it', async ({ page, shop }) => {
  const order = await shop.order(['Soup']);
  await page.goto('/kitchen/');
  await expect(ticket(page, 1)).toBeVisible();
  await shop.post('/orders/cancel', { orderIds: [order.id] });
  await expect(button(page, 'Cancelled Got it')).toBeVisible();

  await page.reload();
  await expect(ticket(page, 1).getByText('Soup').locator('..')).toHaveCSS(
    'text-decoration-line',
    'line-through',
  );
  await expectAccessible(page);
  await button(page, 'Cancelled Got it').click();
  await expect(empty(page)).toBeVisible();
});

test("timers follow the hub on a TV whose clock is ten minutes wrong, and turn at the owner's times", async ({
  page,
  shop,
}) => {
  await shop.settings({ ticketWarnMinutes: 4, ticketLateMinutes: 8 });
  for (const title of ['Soup', 'Pie', 'Stew']) await shop.order([title]);
  await alterOrders(page, ({ token_no, date }) => ({ date: minutesBefore(date, [9, 5, 1][token_no - 1]) }));
  await page.clock.setSystemTime(Date.now() + 10 * 60_000);
  await page.goto('/kitchen/');

  await expect(page.getByRole('timer')).toHaveText([/^9:\d\d Late$/, /^5:\d\d Slow$/, /^1:\d\d\s*$/]);
  await expectAccessible(page);
  await shop.settings({ ticketWarnMinutes: 6 });
  await expect(ticket(page, 2).getByRole('timer')).not.toContainText('Slow');
});

test("yesterday's token is told apart from today's", async ({ page, shop }) => {
  await shop.order(['Soup']);
  await shop.order(['Pie']);
  await alterOrders(page, ({ token_no }) => ({
    token_label: '7',
    ...(token_no === 1 && { business_day: '2001-03-01' }),
  }));
  await page.goto('/kitchen/');
  await expect(ticket(page, '7 of Mar 1')).toContainText(/7 Mar 1.*Soup/);
  await expect(ticket(page, 7)).toContainText('Pie');
});

/** What is wrong with the page of tickets on show: anything off screen, clipped or overlapping. */
function faultsInLayout() {
  const floor = document.querySelector('section[aria-label=Ready]').getBoundingClientRect().top;
  const tickets = [...document.querySelectorAll('article')];
  return tickets.flatMap((shown) => {
    const box = shown.getBoundingClientRect();
    const overlaps = tickets.some((other) => {
      const { left, top } = other.getBoundingClientRect();
      return other !== shown && left === box.left && top >= box.top && top < box.bottom;
    });
    const clipped = [shown, ...shown.querySelectorAll('li, li > div')].some(
      (part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1,
    );
    return overlaps || clipped || box.bottom > floor || box.right > innerWidth ? [shown.textContent] : [];
  });
}

test('with sixty tickets, one of thirty lines, every line can be read whole at every size', async ({
  page,
  shop,
}) => {
  test.slow();
  const notes: string[] = [];
  const line = () => {
    notes.push(`note-${notes.length}`);
    return { title: AWKWARD[notes.length % AWKWARD.length], notes: notes.at(-1) };
  };
  for (let order = 0; order < 60; order++)
    await shop.order(Array.from({ length: order === 1 ? 30 : 1 }, line), { callName: AWKWARD[order % 3] });

  for (const [width, height] of [
    [1920, 1080],
    [1280, 720],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto('/kitchen/');
    await expect(page.getByText('60 open')).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    const read: string[] = [];
    for (;;) {
      await expect.poll(() => page.evaluate(faultsInLayout)).toEqual([]);
      read.push(...(await page.getByText(/^note-/).allTextContents()));
      if (read.length >= notes.length) break;
      const unread = notes.length - read.length;
      const ticketsLeft = read.length < 31 ? 59 : unread;
      await button(page, `+${ticketsLeft} more`).click();
      await expect(page.getByText(read.at(-1), { exact: true })).toBeHidden();
    }
    expect(read).toEqual(notes);
    await expect(button(page, /more$/)).toBeHidden();
  }
  await expectAccessible(page);
});

test('with reduced motion, tickets are packed afresh when the screen changes size', async ({
  page,
  shop,
}) => {
  for (const title of AWKWARD) await shop.order([{ title, notes: 'No sesame' }, 'Soup']);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto('/kitchen/');
  await expect(page.getByText(`${AWKWARD.length} open`)).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  await expect.poll(() => page.evaluate(faultsInLayout)).toEqual([]);
});

test('a line taller than the screen is drawn smaller, not cut off', async ({ page, shop }) => {
  const sides = Array.from({ length: 30 }, (_, index) => `Side ${index + 1}`);
  await shop.dish('Platter', 5, { addons: Object.fromEntries(sides.map((side) => [side, 1])) });
  const addons_ids = sides.map((side) => shop.ids[side]);
  await shop.order([{ title: 'Platter', addons_ids, notes: 'No sesame' }]);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('/kitchen/');
  await expect(page.getByText('No sesame')).toBeInViewport({ ratio: 1 });
  await expect.poll(() => page.evaluate(faultsInLayout)).toEqual([]);
});

test('Order Quantities totals what is left to make, and Escape returns to its button', async ({
  page,
  shop,
}) => {
  await page.goto('/kitchen/');
  await button(page, 'View Order Quantities').click();
  const dialog = page.getByRole('dialog', { name: 'Order Quantities by Item' });
  await expect(dialog).toContainText('No items found to be prepared!');
  await expect(button(dialog, 'Close')).toBeFocused();

  const started = await shop.order([{ title: 'Soup', quantity: 2 }]);
  await shop.setItems(started.id, 'preparing');
  await shop.order(['Pie', { title: 'Soup', quantity: 3 }]);
  await shop.finish(await shop.order(['Pie']));
  await expect(dialog.getByRole('listitem')).toHaveText(['5 Soup 2 being made', '1 Pie']);
  await expectAccessible(page);

  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(button(page, 'View Order Quantities')).toBeFocused();
});

test('the screen says that sound is off until it is tapped, and then chimes for a new ticket', async ({
  page,
  shop,
}) => {
  const notesPlayed = await listenForNotes(page);
  await page.goto('/kitchen/');
  await page.getByText('Sound is off').click();
  await expect(page.getByText('Sound is off')).toBeHidden();
  await button(page, 'Refresh').click();
  await expect(page.getByText('Orders Loaded!')).toBeAttached();
  expect(await notesPlayed()).toBe(0);

  await shop.order(['Soup']);
  await expect.poll(notesPlayed).toBeGreaterThan(0);
});

test('a ticket left overnight gets its date as the day turns, with no newer order beside it', async ({
  page,
  shop,
}) => {
  await shop.order(['Soup']);
  await alterOrders(page, () => ({ business_day: '2001-03-01' }));
  const thatDay = {
    ...(await shop.get('/screens/init')),
    businessDay: '2001-03-01',
    dayEndsAt: '2001-03-02T04:00:00Z',
  };
  await page.route('**/screens/init', (route) => route.fulfill({ json: thatDay }));
  await page.goto('/kitchen/');
  await expect(ticket(page, 1)).toBeVisible();

  await page.unrouteAll({ behavior: 'wait' });
  await expect(ticket(page, '1 of Mar 1')).toBeVisible();
});
