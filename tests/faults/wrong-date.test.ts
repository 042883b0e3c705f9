import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/engine.ts';
import { orderOf, signUp } from '../support/owner.ts';
import { startHubProgram } from '../support/program.ts';

test('a hub process that boots in 1970, then 2099, keeps its tokens, dates and ids in order', async () => {
  const data = scratchFolder();
  let hub = await startHubProgram(data, 0, '2027-03-10T12:00:00Z');
  onTestFinished(async () => {
    await hub.stop();
  });
  const owner = await signUp(hub.url, { timeZone: 'UTC' });
  const { id } = await owner.addItem({ title: 'Pie', price: 4 });
  const sell = () =>
    owner.post('/pos/create-order-and-invoice', orderOf([id], { netTotal: 4, taxTotal: 0, total: 4 }));

  const sales = [await sell()];
  for (const [instant, troubles] of [
    ['1970-01-01T00:00:10Z', ['57 years behind']],
    ['2099-01-01T00:00:00Z', ['72 years ahead']],
    ['2027-03-10T13:00:00Z', []],
  ] as const) {
    await hub.stop('SIGKILL');
    hub = await startHubProgram(data, new URL(hub.url).port, instant);
    sales.push(await sell());
    const ofClock = (await owner.get('/health/troubles')).filter(
      ({ kind }: { kind: string }) => kind === 'clock',
    );
    expect(ofClock).toMatchObject(troubles.map((words) => ({ message: expect.stringContaining(words) })));
  }

  expect(sales.map(({ tokenNo }) => tokenNo)).toEqual([1, 2, 3, 4]);
  const ids: string[] = sales.map(({ orderId }) => orderId);
  expect(ids).toEqual(ids.toSorted());
  const byDate = await owner.openOrders();
  expect(byDate.map((order) => [order.id, order.date.slice(0, 10)])).toEqual(
    ids.map((each) => [each, '2027-03-10']),
  );
});
