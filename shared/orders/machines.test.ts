import { expect, test } from 'vitest';
import { ITEM_STATUSES, itemAfter, itemCan, type ItemStatus } from './item-machine.ts';
import { orderAfter, orderCan, progressOf, type OrderFacts } from './order-machine.ts';

function order(statuses: ItemStatus[], facts: Partial<OrderFacts> = {}): OrderFacts {
  const items = statuses.map((status) => ({ status }));
  return {
    status: 'open',
    paymentStatus: 'pending',
    deliveryType: 'takeaway',
    tableId: null,
    items,
    ...facts,
  };
}
const paid = { paymentStatus: 'paid' } as const;
const seated = { deliveryType: 'dinein', tableId: 'G1' } as const;

test('a cook can only start a new item and finish a started one', () => {
  expect(ITEM_STATUSES.map((status) => itemAfter(status, 'start'))).toEqual([
    'preparing',
    null,
    null,
    null,
    null,
  ]);
  expect(ITEM_STATUSES.map((status) => itemAfter(status, 'finish'))).toEqual([
    null,
    'completed',
    null,
    null,
    null,
  ]);
});

test('Orders can move an item back, but never out of cancelled', () => {
  expect(ITEM_STATUSES.filter((status) => !itemCan(status, 'set.preparing'))).toEqual(['cancelled']);
});

test('a held item can only be fired, handed over or cancelled', () => {
  const moves = ['hold', 'start', 'finish', 'set.preparing', 'set.completed'] as const;
  expect(moves.filter((move) => itemCan('held', move))).toEqual([]);
  expect(itemAfter('held', 'fire')).toBe('created');
  expect(itemAfter('held', 'fire', { noPreparation: true })).toBe('completed');
  expect(itemAfter('held', 'set.delivered')).toBe('delivered');
  expect(itemAfter('held', 'set.cancelled')).toBe('cancelled');
});

test('an item can be held until a cook starts it, and one with no preparation until it is served', () => {
  expect(ITEM_STATUSES.filter((status) => itemCan(status, 'hold'))).toEqual(['created']);
  expect(itemAfter('completed', 'hold', { noPreparation: true })).toBe('held');
  expect(itemCan('delivered', 'hold', { noPreparation: true })).toBe(false);
});

test('an order is Ready when everything not cancelled is completed or delivered', () => {
  expect(progressOf(order(['completed', 'delivered', 'cancelled']))).toBe('ready');
  expect(progressOf(order(['completed', 'preparing']))).toBe('preparing');
});

test('a takeaway closes by itself once both paid and delivered, in either order', () => {
  expect(orderAfter(order(['delivered']), 'changeItems').status).toBe('open');
  expect(orderAfter(order(['delivered']), 'pay')).toEqual({ status: 'completed', ...paid });
  expect(orderAfter(order(['delivered'], paid), 'changeItems').status).toBe('completed');
});

test("a table's order stays open until staff complete it", () => {
  expect(orderAfter(order(['delivered'], seated), 'pay')).toEqual({ status: 'open', ...paid });
  expect(orderCan(order(['completed'], { ...seated, ...paid }), 'timeOut')).toBe(false);
  expect(orderAfter(order(['delivered'], { ...seated, ...paid }), 'complete').status).toBe('completed');
});

test('an order is cancelled with its last item, and a closed one takes no move', () => {
  expect(orderAfter(order(['cancelled'], paid), 'changeItems')).toEqual({ status: 'cancelled', ...paid });
  for (const move of ['changeItems', 'collect', 'pay', 'complete', 'timeOut', 'cancel'] as const) {
    expect(orderCan(order(['completed'], { status: 'cancelled' }), move)).toBe(false);
    expect(orderCan(order(['completed'], { status: 'completed', ...paid }), move)).toBe(false);
  }
});
