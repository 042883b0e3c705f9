import { chromium, type Page } from 'playwright';
import { launchOptions } from '../support/chromium.ts';
import { startContenders } from './contenders.ts';
import type { Figure } from './figures.ts';
import { openScreen } from './tap-to-paint.ts';

const [EARLY, LATE] = [100, 5000];
const OPEN_AT_ONCE = 6;

async function heapMegabytes(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  // What one collection frees may let go of more.
  for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  await devTools.detach();
  return { value: usedSize / 1e6 };
}

/** Waits without locators, whose script would sit in the heap being weighed. */
async function shows(page: Page, condition: string) {
  while (!(await page.evaluate(`new Promise(requestAnimationFrame).then(() => ${condition})`)));
}

/** Every order is drawn, cooked, called and handed over. The floor is the same page after its first hundred. */
export async function soak(): Promise<Figure[]> {
  const { hub, owner, order, stop } = await startContenders();
  // Setting up cancels an order, whose ticket would stay until a cook had seen it.
  const feed = await owner.listen('?view=kitchen');
  const { orders: cancelled } = await feed.next('snapshot');
  for (const { id } of cancelled[0].items) await owner.post(`/kitchen/${id}/seen`);
  feed.socket.close();
  const browser = await chromium.launch(launchOptions);
  const kitchen = await openScreen(browser, `${hub.url}/kitchen/`, owner.cookie);
  const board = await openScreen(browser, `${hub.url}/board/`, owner.cookie);
  const screens = { kitchen, board };
  for (const page of [kitchen, board])
    page.on('load', () => {
      throw new Error(`${page.url()} reloaded, which would hide a leak.`);
    });

  async function serveAndWeigh(count: number) {
    for (let served = 0; served < count; served += OPEN_AT_ONCE) {
      let last = '';
      for (let sent = served; sent < Math.min(count, served + OPEN_AT_ONCE); sent++)
        last = (await owner.post('/pos/create-order', order)).tokenNo;
      await shows(kitchen, `document.querySelector('[aria-label="Token ${last}"]') !== null`);
      const open = await owner.openOrders();
      for (const { id } of open.flatMap(({ items }) => items))
        await owner.post(`/orders/update-status/${id}`, { status: 'completed' });
      await owner.post('/orders/deliver-all', { orderIds: open.map(({ id }) => id) });
      for (const { id } of open) await owner.pay([id]);
    }
    await shows(kitchen, `document.querySelector('article') === null`);
    return { kitchen: await heapMegabytes(kitchen), board: await heapMegabytes(board) };
  }

  const early = await serveAndWeigh(EARLY);
  const late = await serveAndWeigh(LATE - EARLY);
  await browser.close();
  await stop();
  return (Object.keys(screens) as (keyof typeof screens)[]).map((name) => ({
    what: `Heap of the ${name} page after ${LATE} orders, against after ${EARLY}`,
    unit: 'MB',
    ours: late[name],
    floor: early[name],
    target: { ratio: 1.2 },
  }));
}
