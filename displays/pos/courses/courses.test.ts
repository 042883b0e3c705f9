import { expect, test } from 'vitest';
import type { Order, OrderItem } from '#shared/api/order.ts';
import { addLine, EMPTY_CART, moveLine, putOnTab, seatAt, serveAs, type Cart } from '../cart/cart.ts';
import { readyDishes } from './ready-dishes.ts';
import { holdCourse } from './serving.ts';

const soup = { itemId: 'soup', title: 'Soup', variantId: null, addonsIds: [], quantity: 1, notes: null };
const ringTo = (cart: Cart, course?: number, seat?: number) => addLine({ ...cart, course, seat }, soup);
const linesOf = ({ lines }: Cart) =>
  lines.map(({ quantity, course, held, seat }) => [quantity, course, held, seat]);

test('the same dish in another course or for another seat is a line of its own, until it is moved back', () => {
  const cart = ringTo(ringTo(ringTo(ringTo(EMPTY_CART, 1, 1), 1, 1), 1, 2), 2, 1);
  expect(linesOf(cart)).toEqual([
    [2, 1, false, 1],
    [1, 1, false, 2],
    [1, 2, true, 1],
  ]);
  expect(linesOf(moveLine(cart, cart.lines[2], { course: 1 }))).toEqual([
    [3, 1, false, 1],
    [1, 1, false, 2],
  ]);
  expect(moveLine(cart, cart.lines[0], { seat: 1 })).toEqual(cart);
});

test('a later course that the waiter sends at once takes its further dishes along', () => {
  const cart = ringTo(holdCourse(ringTo(EMPTY_CART, 2, 1), 2, false), 2, 2);
  expect(cart.lines.map(({ held }) => held)).toEqual([false, false]);
});

test('another table is counted afresh, a tab has no seats, and a takeaway holds nothing back', () => {
  const cart = ringTo({ ...seatAt(EMPTY_CART, 'G1', null), guests: 4 }, 2, 3);
  expect([seatAt(cart, 'G1', null).guests, seatAt(cart, 'G2', null).guests]).toEqual([4, undefined]);
  expect(linesOf(addLine(putOnTab(cart, 'tab', 'Ana'), soup))).toEqual([[2, 2, true, undefined]]);
  expect(linesOf(addLine(serveAs(cart, 'takeaway'), soup))).toEqual([[2, undefined, undefined, undefined]]);
});

test("a waiter is told of a station's part of a course once all of it is made, or once the expo calls", () => {
  const items = [
    { id: 'water', status: 'completed', noPreparation: true },
    { id: 'spritz', status: 'completed', stationId: 'bar', course: 1 },
    { id: 'soup', status: 'completed', course: 1 },
    { id: 'salad', status: 'preparing', course: 1 },
    { id: 'digestif', status: 'created', held: true, stationId: 'bar', course: 1 },
  ] as OrderItem[];
  const told = (order: object, expo: boolean) =>
    readyDishes({ items, readyAt: null, ...order } as Order, { expo }).map(({ id }) => id);
  expect(told({}, false)).toEqual(['spritz']);
  const plated = { items: items.filter(({ id }) => id !== 'salad') };
  expect(told(plated, true)).toEqual([]);
  expect(told({ ...plated, calledAt: 1 }, true)).toEqual(['spritz', 'soup']);
});
