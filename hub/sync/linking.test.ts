import { expect, test } from 'vitest';
import { openLinkedCafe } from '#tests/support/linked.ts';

test('a sale reaches the cloud, and a price the hub', async () => {
  const { atHub, inCloud, burger, expectEqual } = await openLinkedCafe();
  const { orderId } = await atHub.send([burger]);
  await atHub.pay([orderId]);
  await inCloud.post(`/menu-items/update/${burger}`, { title: 'Burger', price: 9 });
  const records = await expectEqual();
  expect(records.invoices).toHaveLength(1);
});
