import { expect, inject, test } from 'vitest';
import type { Client } from '#tests/support/client.ts';
import { startCloud } from '#tests/support/cloud.ts';
import { linkEmptyHub, openLinkedCafe } from '#tests/support/linked.ts';
import { signIn } from '#tests/support/owner.ts';

async function whyNotSelling(client: Client) {
  const replies = ['/pos/init', '/orders/init', '/screens/init'].map((path) => client.get(path));
  return [...new Set((await Promise.all(replies)).map(({ notSelling }) => notSelling))];
}

async function toldOfSettings(screen: Awaited<ReturnType<Client['listen']>>) {
  while (!(await screen.next('changed')).topics.includes('settings'));
}

test("a replaced hub's screens are told that it sells no more", async () => {
  const { atHub, inCloud } = await openLinkedCafe();
  expect(await whyNotSelling(atHub)).toEqual([undefined]);
  const kitchen = await atHub.listen('?view=kitchen');

  const fresh = await linkEmptyHub(inCloud);
  await toldOfSettings(kitchen);
  expect(await whyNotSelling(atHub)).toEqual(['replaced']);
  expect(await whyNotSelling(fresh.atHub)).toEqual([undefined]);
});

test("the cloud's tills, on whichever node, are told when it takes orders again", async () => {
  const { cloud, inCloud } = await openLinkedCafe();
  const node = inject('postgresUrl') ? await startCloud({ openEngine: cloud.openEngine }) : cloud;
  const cashier = await signIn(node.url);
  expect(await whyNotSelling(cashier)).toEqual(['hubIsLinked']);
  const till = await cashier.listen('?view=orders');

  await inCloud.post(`/hubs/${(await inCloud.get('/hubs')).linked.id}/unlink`);
  await toldOfSettings(till);
  expect(await whyNotSelling(cashier)).toEqual([undefined]);
});
