import { expect, test } from 'vitest';
import { openRestaurant } from '#tests/support/restaurant.ts';

test('the owner sees which screens are on, and for twelve hours which have gone', async () => {
  const { hub, owner } = await openRestaurant();
  hub.passTime(0);
  const till = await owner.post('/tills/register');
  const cook = await owner.addStaff(['KITCHEN']);
  const kitchen = await cook.listen('?view=kitchen');
  const office = await owner.listen('?view=office');
  await owner.listen(`?view=orders&till=${till.id}`);
  const screens = () => owner.get('/health/screens');
  const tillA = {
    kind: 'till',
    tillLetter: 'A',
    connected: true,
    since: new Date(hub.database.clock()).toISOString(),
  };
  await expect
    .poll(screens)
    .toMatchObject([
      tillA,
      { kind: 'kitchen', userName: 'Test Staff', address: '127.0.0.1' },
      { kind: 'office' },
    ]);

  hub.passTime(60_000);
  kitchen.socket.close();
  office.socket.close();
  const wentAt = new Date(hub.database.clock()).toISOString();
  await expect.poll(screens).toMatchObject([tillA, { kind: 'kitchen', connected: false, since: wentAt }]);

  hub.passTime(13 * 3_600_000);
  expect(await screens()).toMatchObject([tillA]);
});
