import { expect, test } from 'vitest';
import { isObviousPin } from './pin.ts';

test('the PINs that anyone would try first are obvious', () => {
  const obvious = '0000 77777 1234 0123 7890 4321 12345678 87654321 1212 123123 1122 111222 2580 0852';
  expect(obvious.split(' ').filter((pin) => !isObviousPin(pin))).toEqual([]);
});

test('a PIN may still hold a double digit or a short run', () => {
  expect(['4827', '1127', '0071', '1235', '2468', '90210', '48271639'].filter(isObviousPin)).toEqual([]);
});
