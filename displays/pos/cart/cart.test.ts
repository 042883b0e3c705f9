import { expect, test } from 'vitest';
import { addLine, cartSchema, changeLine, EMPTY_CART, seatAt, serveAs } from './cart.ts';

const pizza = {
  itemId: 'pizza',
  title: 'Pizza',
  variantId: null,
  addonsIds: ['a', 'b'],
  quantity: 1,
  notes: null,
};

test('the same dish rung again adds to its line, whatever the order of its add-ons', () => {
  const cart = addLine(addLine(EMPTY_CART, pizza), { ...pizza, addonsIds: ['b', 'a'] });
  expect(cart.lines.map((line) => line.quantity)).toEqual([2]);
});

test('one item with other notes, add-ons or variant makes lines of its own', () => {
  const dishes = [
    pizza,
    { ...pizza, notes: 'No nuts' },
    { ...pizza, addonsIds: [] },
    { ...pizza, variantId: 'big' },
  ];
  expect(dishes.reduce(addLine, EMPTY_CART).lines).toHaveLength(4);
});

test('a line counted down to nothing leaves the cart', () => {
  const cart = addLine(EMPTY_CART, pizza);
  expect(changeLine(cart, cart.lines[0].key, { quantity: 0 }).lines).toEqual([]);
});

test("a table's customer stays with the table, and one the cashier chose stays with the cart", () => {
  const seated = seatAt(EMPTY_CART, 'one', { phone: '5550000001', name: 'Asha' });
  expect(seatAt(seated, 'two', null).customer).toBeNull();
  expect(serveAs(seated, 'takeaway')).toMatchObject({ tableId: null, customer: null });

  const customer = { phone: '5550000002', name: 'Omar', fromTable: false };
  expect(seatAt({ ...EMPTY_CART, customer }, 'two', null).customer).toEqual(customer);
});

test('a cart stored as version 1 can be read', () => {
  const kept = {
    version: 1,
    lines: [
      { key: 'k', itemId: 'i', title: 'Tea', variantId: null, addonsIds: [], quantity: 2, notes: 'Weak' },
    ],
    deliveryType: 'dinein',
    tableId: 't',
    customer: { phone: '5550000001', name: 'Asha', fromTable: true },
    callName: '',
    deliveryAddress: '',
  };
  expect(cartSchema.parse(kept)).toEqual(kept);
});
