import { expect, test } from 'vitest';
import type { Order } from '#shared/api/order.ts';
import { isNews, ticketsOf, tidied, type Post } from './tickets.ts';

const stations = [
  { id: 'grill', title: 'Grill' },
  { id: 'bar', title: 'Bar' },
];
const expo: Post = { stationId: null, stations, hasExpo: false };
const grill: Post = { ...expo, stationId: 'grill' };

function order(tokenNo: number, dishes: object[], facts: object = {}): Order {
  const items = dishes.map((dish, index) => ({ id: `${tokenNo}.${index}`, status: 'created', ...dish }));
  return {
    id: String(tokenNo),
    tokenNo,
    date: tokenNo,
    status: 'open',
    readyAt: null,
    items,
    ...facts,
  } as Order;
}
const keys = (tickets) => tickets.map(({ key }) => key);

test('a rush goes first, but only once hands are off the screen', () => {
  const first = order(1, [{}]);
  const shown = ticketsOf([first, order(2, [{}])], [], expo);
  const rushed = ticketsOf([first, order(2, [{}], { rush: true })], shown, expo);
  expect(keys(rushed)).toEqual(['1 sent', '2 sent']);
  expect(keys(tidied(rushed))).toEqual(['2 sent', '1 sent']);
});

test('a fired course takes its turn from when it was fired, and held dishes come last', () => {
  const table = order(1, [{ status: 'completed' }, { firedAt: 3 }, { held: true }]);
  expect(keys(ticketsOf([table, order(2, [{}]), order(4, [{}])], [], expo))).toEqual([
    '2 sent',
    '1 3',
    '4 sent',
    '1 held',
  ]);
});

test('an order that still wants a call stays at the expo even once the rule is off', () => {
  const made = [order(1, [{ status: 'completed' }])];
  expect(ticketsOf(made, [], expo)).toMatchObject([{ toCall: true }]);
  expect(ticketsOf(made, [], grill)).toEqual([]);
});

test('a station chimes for its own new, fired or rushed dishes only', () => {
  const steak = { stationId: 'grill' };
  expect(isNews(order(1, [{ stationId: 'bar' }]), undefined, grill)).toBe(false);
  expect(isNews(order(1, [{ ...steak, held: true }]), undefined, grill)).toBe(false);
  expect(isNews(order(1, [{ ...steak, status: 'preparing' }]), order(1, [steak]), grill)).toBe(false);
  expect(isNews(order(1, [{ stationId: 'deleted' }]), undefined, grill)).toBe(true);
  expect(isNews(order(1, [steak, steak]), order(1, [steak, { ...steak, held: true }]), grill)).toBe(true);
  expect(isNews(order(1, [steak], { rush: true }), order(1, [steak]), grill)).toBe(true);
});
