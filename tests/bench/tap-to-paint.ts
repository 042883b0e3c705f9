import { chromium, type Browser, type Locator, type Page } from 'playwright';
import { TillPage } from '../browser/till-page.ts';
import { launchOptions } from '../support/chromium.ts';
import type { Json } from '../support/client.ts';
import { startContenders } from './contenders.ts';
import { inTurns, summarise, type Figure } from './figures.ts';

const TICKETS_ON_SCREEN = 6;

/** Each screen in a context of its own, as on separate machines. */
export async function openScreen(
  browser: Browser,
  url: string,
  cookie: string,
  viewport = { width: 1920, height: 1080 },
) {
  const context = await browser.newContext({ viewport });
  const [name = '', value = ''] = cookie.split('=');
  await context.addCookies([{ name, value, url: new URL(url).origin }]);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

// As text, because the compiler that runs this file adds helpers to functions that a page would not have.
const TAPPED = `void (window.moment = new Promise((resolve) =>
  addEventListener('click', (event) => resolve(performance.timeOrigin + event.timeStamp), { once: true, capture: true })))`;

// A task queued from an animation frame runs once that frame has been painted.
const PAINTED = `void (window.moment = new Promise((resolve) => {
  const known = new Set(document.querySelectorAll('article'));
  const watch = new MutationObserver(() => {
    if ([...document.querySelectorAll('article')].every((ticket) => known.has(ticket))) return;
    watch.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.timeOrigin + performance.now())));
  });
  watch.observe(document.body, { childList: true, subtree: true });
}))`;

async function timeTap(send: Locator, kitchen: Page) {
  const till = send.page();
  await Promise.all([till.evaluate(TAPPED), kitchen.evaluate(PAINTED)]);
  await send.click();
  const [tappedAt = NaN, paintedAt = NaN] = await Promise.all(
    [till, kitchen].map((page) => page.evaluate<number>('window.moment')),
  );
  return paintedAt - tappedAt;
}

export async function tapToPaint(): Promise<Figure[]> {
  const { hub, floor, owner, messageBytes, stop } = await startContenders();
  const browser = await chromium.launch(launchOptions);
  const open = (url: string, viewport?: { width: number; height: number }) =>
    openScreen(browser, url, owner.cookie, viewport);
  const tillSize = { width: 1366, height: 768 };
  const [till, kitchen] = [
    new TillPage(await open(`${hub.url}/pos/`, tillSize)),
    await open(`${hub.url}/kitchen/`),
  ];
  const [bareTill, bareKitchen] = [
    await open(`${floor.url}/till?bytes=${messageBytes}`, tillSize),
    await open(`${floor.url}/kitchen`),
  ];
  const dishes = (await owner.get('/pos/init')).menuItems
    .filter((item: Json) => !item.no_preparation && item.variants.length + item.addons.length === 0)
    .slice(0, 2);

  async function ours() {
    for (const { id } of (await owner.openOrders()).slice(0, -TICKETS_ON_SCREEN)) {
      await owner.post('/orders/deliver-all', { orderIds: [id] });
      await owner.pay([id]);
    }
    for (const { title } of dishes) await till.add(title);
    await till.button('Send to Kitchen').click();
    const taken = await timeTap(
      till.dialog('Send order to Kitchen').getByRole('button', { name: 'Send to Kitchen' }),
      kitchen,
    );
    await till.token();
    return taken;
  }

  const taken = await inTurns(
    { ours, floor: () => timeTap(bareTill.getByRole('button'), bareKitchen) },
    { turns: 5, samples: 20 },
  );
  await browser.close();
  await stop();
  return [
    { name: 'median', percent: 50, target: undefined },
    { name: 'p95', percent: 95, target: { value: 100 } },
  ].map(({ name, percent, target }) => ({
    what: `Tap on Send to painted in the kitchen, ${name}`,
    unit: 'ms',
    ours: summarise(taken.ours, percent),
    floor: summarise(taken.floor, percent),
    target,
  }));
}
