import { expect, test } from 'vitest';
import { openLinkedCafe } from '#tests/support/linked.ts';

test('the cloud says that sales are missing for as long as the hub has more to send', async () => {
  const { atHub, inCloud, burger, internet, inStep } = await openLinkedCafe();
  const hasMore = async () => (await inCloud.get('/hubs')).linked.hasMore;
  expect(await hasMore()).toBe(false);

  internet.meddle = (message, from) => [
    from === 'hub' && message.type === 'batch' ? { ...message, more: true } : message,
  ];
  await atHub.send([burger]);
  await inStep();
  expect(await hasMore()).toBe(true);

  internet.meddle = (message) => [message];
  await atHub.send([burger]);
  await inStep();
  expect(await hasMore()).toBe(false);
});
