import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cashRoundingOf } from './cash-rounding.ts';
import { minor } from './money.ts';
import { addUp, priceBill, type Charge, type Tax } from './pricing.ts';
import { addPortions, atMenuPrices, cutAt, joinLines, splitLines } from './split.ts';

const tax = (id: string, rate: number, type: Tax['type']): Tax => ({ id, title: id, rate, type });
const TAXES = [
  tax('state', 8.875, 'exclusive'),
  tax('city', 5, 'exclusive'),
  tax('cgst', 2.5, 'inclusive'),
  tax('vat', 22, 'inclusive'),
];

const linesOf = (charges: Charge[]) =>
  priceBill(charges).lines.map(({ line, ...amounts }, index) => ({
    ...amounts,
    orderItemId: String(index),
    quantity: line.quantity,
  }));

const evenly = (ways: number) => () => Array.from({ length: ways }, () => 1);

test('10.00 split three ways is 3.34, 3.33 and 3.33', () => {
  const shares = splitLines(linesOf([{ unitPrice: minor(1000), quantity: 1, taxes: [] }]), evenly(3));
  expect(shares.map((share) => addUp(share).total)).toEqual([334, 333, 333]);
});

test.each([
  [1468, 0.05, 'USD', 2],
  [1462, 0.05, 'USD', -2],
  [1465, 0.05, 'USD', 0],
  [1465, 0.1, 'USD', 5],
  [1468, 0, 'USD', 0],
  [1084, 10, 'JPY', -4],
  [1084, 0.05, 'JPY', 0],
])('%i in steps of %d %s is rounded by %i', (amount, step, currency, rounding) => {
  expect(cashRoundingOf(minor(amount), step, currency)).toBe(rounding);
});

describe('however a bill is discounted, charged service and split', () => {
  const charge = fc
    .record({
      unitPrice: fc.oneof(fc.nat(9), fc.nat(500_000)).map(minor),
      quantity: fc.integer({ min: 1, max: 6 }),
      taxes: fc.subarray(TAXES),
      percentOff: fc.constantFrom(0, 0, 10, 33, 100),
      serviceThousandths: fc.constantFrom(0, 10_000, 12_500),
    })
    .map((line) => ({
      ...line,
      discount: minor(Math.floor((line.unitPrice * line.quantity * line.percentOff) / 100)),
    }));
  const charges = fc.array(charge, { minLength: 1, maxLength: 15 });
  const bills = charges.map(linesOf);
  const weights = fc.array(fc.nat(3), { minLength: 4, maxLength: 4 }).filter((each) => each.some(Boolean));
  const plans = fc.array(weights, { minLength: 15, maxLength: 15 });
  const seeded = { seed: 8, numRuns: 500 };
  type Lines = ReturnType<typeof linesOf>;
  const by = (plan: number[][]) => (line: Lines[number]) => plan[Number(line.orderItemId)] ?? [];
  const joined = (lines: Lines) =>
    joinLines(lines).sort((a, b) => Number(a.orderItemId) - Number(b.orderItemId));
  const spread = (amounts: number[]) => Math.max(...amounts) - Math.min(...amounts);

  test('and split again, the parts of every line and of each tax sum to the whole, and none is negative', () => {
    fc.assert(
      fc.property(bills, plans, plans, (lines, plan, again) => {
        const [paid = [], ...rest] = splitLines(lines, by(plan));
        const parts = [...paid, ...splitLines(joinLines(rest.flat()), by(again)).flat()];
        expect(joined(parts)).toEqual(lines);
        for (const { subtotal, taxTotal, total, discount, service, taxes } of parts) {
          expect(subtotal + taxTotal).toBe(total);
          expect(Math.min(subtotal, discount, service, ...taxes.map(({ amount }) => amount))).toBeGreaterThan(
            -1,
          );
        }
      }),
      seeded,
    );
  });

  test('even shares differ by at most one minor unit, in total and in each added tax', () => {
    fc.assert(
      fc.property(bills, fc.integer({ min: 2, max: 12 }), (lines, ways) => {
        const shares = splitLines(lines, evenly(ways)).map(addPortions);
        expect(spread(shares.map(({ total }) => total))).toBeLessThanOrEqual(1);
        for (const name of ['state', 'city']) {
          const amounts = shares.map(({ taxes }) => taxes.find(({ id }) => id === name)?.amount ?? 0);
          expect(spread(amounts)).toBeLessThanOrEqual(1);
        }
      }),
      seeded,
    );
  });

  test('whoever takes one of several is charged the price of one', () => {
    fc.assert(
      fc.property(charges, (sold) => {
        const [taken = []] = splitLines(linesOf(sold), ({ quantity }) => [1, quantity - 1]);
        expect(taken.map((line) => [line.quantity, atMenuPrices(line)])).toEqual(
          sold.map(({ unitPrice }) => [1, unitPrice]),
        );
      }),
      seeded,
    );
  });

  test('what a part-payment covers comes to exactly that payment', () => {
    fc.assert(
      fc.property(bills, fc.nat(), (lines, seed) => {
        const paid = minor(seed % (addUp(lines).total + 1));
        const { covered, rest } = cutAt(lines, paid);
        expect(addUp(covered).total).toBe(paid);
        expect(joined([...covered, ...rest])).toEqual(lines);
      }),
      seeded,
    );
  });
});
