import { setTimeout as pause } from 'node:timers/promises';
import type { Json } from '../support/client.ts';
import type { Owner } from '../support/owner.ts';
import { linkToNewCloud } from './cloud.ts';
import { startContenders } from './contenders.ts';
import { inTurns, summarise, type Figure } from './figures.ts';
import { paidOrder } from './paid-order.ts';
import { sized } from './size.ts';

const GAP_MS = 100;
const ASK_EVERY_MS = 5;
const GIVE_UP_MS = 30_000;

/** The floor is the same deed with no link to cross: both done and seen at the hub. */
export async function syncDelay(): Promise<Figure[]> {
  const { owner, order, stop } = await startContenders();
  const cloud = await linkToNewCloud(owner, 2);
  const paid = await paidOrder(owner, order);
  const till = await owner.listen();
  const { id, title } = (await owner.get('/menu-items'))[0];
  let price = 100;

  const countSales = async (manager: Owner) => (await manager.get('/reports?type=last_7days')).ordersCount;
  const saleSeenBy = (manager: Owner) => async () => {
    await pause(GAP_MS);
    const before = await countSales(owner);
    const sentAt = performance.now();
    await owner.post('/pos/create-order-and-invoice', paid);
    while ((await countSales(manager)) <= before) {
      if (performance.now() - sentAt > GIVE_UP_MS) throw new Error('A sale never reached the report.');
      await pause(ASK_EVERY_MS);
    }
    return performance.now() - sentAt;
  };

  async function tillReadsThePrice() {
    for (;;) {
      if (!(await till.next('changed')).topics.includes('menu')) continue;
      const { menuItems } = await owner.get('/pos/init');
      if (menuItems.find((item: Json) => item.id === id).price === price) return;
    }
  }
  const priceSetBy = (manager: Owner) => async () => {
    await pause(GAP_MS);
    const sentAt = performance.now();
    const saved = manager.post(`/menu-items/update/${id}`, { title, price: ++price });
    const [readAt] = await Promise.all([tillReadsThePrice().then(() => performance.now()), saved]);
    return readAt - sentAt;
  };

  const figures: Figure[] = [];
  for (const [what, timerOf] of [
    ["A sale sent until the cloud's report counts it, p95", saleSeenBy],
    ['A price saved in the cloud until a till has read it, p95', priceSetBy],
  ] as const) {
    const timers = { ours: timerOf(cloud.atHome), floor: timerOf(owner) };
    const taken = await inTurns(timers, { turns: 5, samples: sized(40) });
    const [ours, floor] = [summarise(taken.ours, 95), summarise(taken.floor, 95)];
    figures.push({ what, unit: 'ms', ours, floor, target: { value: 1000 } });
  }
  await stop();
  await cloud.stop();
  return figures;
}
