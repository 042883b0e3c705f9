import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '#core/package-root.ts';
import type { Json } from '../support/client.ts';
import { orderOf, signUp } from '../support/owner.ts';
import { startHubProgram, startProgram } from '../support/program.ts';
import { atExit } from './at-exit.ts';

/** On the checkout's own disk: a temporary folder may be in memory, where a commit costs nothing. */
export function benchFolder() {
  const parent = join(PACKAGE_ROOT, 'test-results');
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'bench-'));
  atExit(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Three lines, one with a variant, an add-on and a note. */
export function typicalOrder(menuItems: Json[]) {
  const cooked = menuItems.filter((item) => !item.no_preparation);
  const dressed = cooked.find((item) => item.variants.length > 0 && item.addons.length > 0);
  const line = {
    id: dressed.id,
    variant_id: dressed.variants[0].id,
    addons_ids: [dressed.addons[0].id],
    notes: 'No onions',
  };
  return orderOf([line, { id: cooked.at(-1).id, quantity: 2 }, cooked.at(-2).id]);
}

/** The built hub with the sample restaurant, and the floor, each in a process of its own. */
export async function startContenders() {
  const folder = benchFolder();
  const data = join(folder, 'hub');
  const hub = await startHubProgram(data);
  const floor = await startProgram([join(PACKAGE_ROOT, 'tests/bench/floor-server.mjs'), folder]);
  for (const server of [hub, floor]) atExit(() => server.stop('SIGKILL'));
  const owner = await signUp(hub.url, { serviceStyle: 'counter' });
  await owner.post('/settings/sample-restaurant');
  const order = typicalOrder((await owner.get('/pos/init')).menuItems);

  const listener = await owner.listen();
  const { orderId } = await owner.post('/pos/create-order', order);
  const messageBytes = Buffer.byteLength(JSON.stringify(await listener.next('new_order')));
  await owner.post('/orders/cancel', { orderIds: [orderId] });
  listener.socket.close();

  return {
    hub,
    data,
    floor,
    owner,
    order,
    messageBytes,
    stop: () => Promise.all([hub.stop(), floor.stop()]),
  };
}
