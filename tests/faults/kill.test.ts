import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import type { Json } from '../support/client.ts';
import { scratchFolder } from '../support/engine.ts';
import { orderOf, signUp } from '../support/owner.ts';
import { startHubProgram } from '../support/program.ts';

const TILLS = 6;

test('after kill -9 in a rush every acknowledged order is there once, and no token or invoice number is skipped', async () => {
  const data = scratchFolder();
  let hub = await startHubProgram(data);
  onTestFinished(async () => {
    await hub.stop();
  });
  const owner = await signUp(hub.url);
  // Half a day from now, so that the rush cannot run into a new day's tokens.
  const dayStartsAt = new Date(Date.now() + 12 * 3_600_000).toISOString().slice(11, 16);
  await owner.post('/settings/store-setting', { timeZone: 'UTC', dayStartsAt });
  const { id } = await owner.addItem({ title: 'Pie', price: 4 });
  const acknowledged = new Map<string, number>();
  const sell = async (orderId: string) => {
    const sale = orderOf([id], { orderId, netTotal: 4, taxTotal: 0, total: 4 });
    acknowledged.set(orderId, (await owner.post('/pos/create-order-and-invoice', sale)).tokenNo);
  };
  const stored = async () => new Map((await owner.openOrders()).map((order) => [order.id, order.token_no]));

  for (const killAt of [7, 40, 95]) {
    const ringUntilCutOff = async () => {
      for (;;) {
        const orderId = randomUUID();
        if (
          await sell(orderId).then(
            () => false,
            () => true,
          )
        )
          return orderId;
        if (acknowledged.size >= killAt) void hub.stop('SIGKILL');
      }
    };
    const unanswered = await Promise.all(Array.from({ length: TILLS }, ringUntilCutOff));
    await hub.stop('SIGKILL');
    hub = await startHubProgram(data, new URL(hub.url).port);

    expect([...(await stored())]).toEqual(expect.arrayContaining([...acknowledged]));
    for (const orderId of unanswered) await sell(orderId);
    expect(await stored()).toEqual(acknowledged);
  }

  const oneUpwards = Array.from({ length: acknowledged.size }, (_, n) => n + 1);
  expect(oneUpwards.length).toBeGreaterThanOrEqual(95);
  expect([...(await stored()).values()]).toEqual(oneUpwards);
  expect(
    (await owner.get('/invoices')).map(({ invoice_no }: Json) => Number(invoice_no.slice(2))).toReversed(),
  ).toEqual(oneUpwards);
});
