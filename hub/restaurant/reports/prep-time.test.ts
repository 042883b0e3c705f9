import { expect, test } from 'vitest';
import { openCafe } from '#tests/support/restaurant.ts';

const MINUTE = 60_000;

async function openAtNoon() {
  const cafe = await openCafe({ timeZone: 'UTC' }, { at: Date.parse('2030-04-03T12:00:00Z') });
  async function cook(item: string, minutes: number, status = 'completed') {
    const { orderId } = await cafe.owner.send([item, cafe.water]);
    cafe.hub.passTime(minutes * MINUTE);
    await cafe.owner.setItems(orderId, status);
  }
  return { ...cafe, cook };
}

test('the report times dishes by item and hour, without the water, the unmarked and the forgotten', async () => {
  const { hub, owner, burger, fries, cook } = await openAtNoon();
  await cook(burger, 10);
  await cook(burger, 50);
  await cook(fries, 4);
  await cook(fries, 30, 'delivered');
  await cook(fries, 200);
  hub.passTime(24 * 60 * MINUTE);

  expect((await owner.get('/reports?type=yesterday')).prepTimes).toEqual({
    byStation: [{ id: '', title: null, timed: 3, averageSeconds: 1280 }],
    byItem: [
      { id: burger, title: 'Burger', timed: 2, averageSeconds: 1800 },
      { id: fries, title: 'Fries', timed: 1, averageSeconds: 240 },
    ],
    byHour: [
      { hour: 12, timed: 2, averageSeconds: 1800 },
      { hour: 13, timed: 1, averageSeconds: 240 },
    ],
  });
});

test('the wait follows recent orders, grows when the kitchen stalls, and is not given on too little', async () => {
  const { hub, owner, fries, cook } = await openAtNoon();
  const wait = async () => (await owner.get('/screens/wait')).minutes;
  await cook(fries, 4);
  await cook(fries, 5);
  expect(await wait()).toBeNull();

  await cook(fries, 8);
  expect(await wait()).toEqual({ from: 5, to: 8 });

  await owner.send([fries]);
  hub.passTime(15 * MINUTE);
  expect(await wait()).toEqual({ from: 15, to: 15 });

  hub.passTime(30 * MINUTE);
  expect(await wait()).toBeNull();
});
