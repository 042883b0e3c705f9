import { expect, test } from 'vitest';
import { openCafe } from '#tests/support/restaurant.ts';

async function kitchenWithFries() {
  const { owner, fries } = await openCafe();
  const { orderId } = await owner.send([fries]);
  const { id } = (await owner.openOrder(orderId)).items[0];
  return {
    owner,
    orderId,
    look: async () => (await (await owner.listen('?view=kitchen')).next('snapshot')).seq,
    tap: (status: string, seenSeq: number) => owner.try('POST', `/kitchen/${id}`, { status, seenSeq }),
    status: async () => (await owner.openOrder(orderId)).items[0].status,
  };
}

test('Start and Complete, both tapped while away, are taken in turn', async () => {
  const { look, tap, status } = await kitchenWithFries();
  const seen = await look();
  await tap('preparing', seen);
  await tap('completed', seen);
  expect(await status()).toBe('completed');
});

test('a late Complete does not finish a dish that has since been sent back', async () => {
  const { owner, orderId, look, tap, status } = await kitchenWithFries();
  await owner.setItems(orderId, 'preparing');
  const seen = await look();
  await owner.setItems(orderId, 'completed');
  await owner.setItems(orderId, 'preparing');

  expect(await tap('completed', seen)).toMatchObject({
    status: 409,
    body: { message: 'Fries has since been sent back to be made again.' },
  });
  expect(await status()).toBe('preparing');
  expect((await tap('completed', await look())).status).toBe(200);
});

test('a late Collected does not hand over an order that has since been made again', async () => {
  const { owner, orderId, look, status } = await kitchenWithFries();
  const collect = (seenSeq: number) => owner.try('POST', `/orders/${orderId}/collect`, { seenSeq });
  await owner.setItems(orderId, 'completed');
  const seen = await look();
  await owner.setItems(orderId, 'preparing');
  await owner.setItems(orderId, 'completed');

  expect((await collect(seen)).body.message).toBe(
    'Token 1 has since gone back to the kitchen, and is ready again.',
  );
  expect(await status()).toBe('completed');
  const seenAgain = await look();
  await owner.pay([orderId]);
  expect((await collect(seenAgain)).status).toBe(200);
});
