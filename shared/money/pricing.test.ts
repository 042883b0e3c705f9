import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { divide } from './divide.ts';
import { minor, sum } from './money.ts';
import { addUp, priceBill, type Charge, type Tax } from './pricing.ts';

const added = (rate: number, id = `added ${rate}`): Tax => ({ id, title: id, rate, type: 'exclusive' });
const included = (rate: number, id = `included ${rate}`): Tax => ({ id, title: id, rate, type: 'inclusive' });
const line = (price: number, taxes: Tax[], quantity = 1): Charge => ({
  unitPrice: minor(price),
  quantity,
  taxes,
});

describe('bills that other tills get wrong', () => {
  test.each([
    ['two included rates', [line(2890, [included(22)]), line(125, [included(10)])], 2483, [521, 11], 3015],
    [
      'many small lines',
      [line(148, [added(21)], 4), ...[152, 154, 39].map((price) => line(price, [added(21)]))],
      937,
      [197],
      1134,
    ],
    ['8.25% added', [line(34_900, [added(8.25)])], 34_900, [2879], 37_779],
    ['a rate with three decimals', [line(10_000, [added(8.875)])], 10_000, [888], 10_888],
    ['exactly half a cent', [line(2010, [added(5)])], 2010, [101], 2111],
    ['yen', [line(1080, [included(8)])], 1000, [80], 1080],
    ['dinars', [line(1250, [added(5)])], 1250, [63], 1313],
    [
      'two included taxes',
      [line(10_500, [included(2.5, 'CGST'), included(2.5, 'SGST')])],
      10_000,
      [250, 250],
      10_500,
    ],
  ])('%s', (_, lines, subtotal, taxes, total) => {
    const bill = priceBill(lines);
    expect([bill.subtotal, bill.taxes.map((tax) => tax.amount), bill.total]).toEqual([
      subtotal,
      taxes,
      total,
    ]);
  });

  test("two lines share the whole bill's tax", () => {
    expect(
      priceBill([line(1005, [added(5)]), line(1005, [added(5)])]).lines.map((each) => each.taxTotal),
    ).toEqual([51, 50]);
  });

  test('10.00 split three ways', () => {
    expect(divide(minor(1000), [1, 1, 1])).toEqual([334, 333, 333]);
  });
});

describe('any bill', () => {
  const seeded = { seed: 20_240_607, numRuns: 400 };
  const taxes = fc
    .array(fc.tuple(fc.integer({ min: 0, max: 40_000 }), fc.boolean()), { maxLength: 4 })
    .map((rates) =>
      rates.map(([rate, isAdded], index) => (isAdded ? added : included)(rate / 1000, `tax ${index}`)),
    );
  const bills = taxes.chain((all) =>
    fc.array(
      fc
        .tuple(fc.nat(500_000), fc.subarray(all), fc.integer({ min: 1, max: 999 }))
        .map((parts) => line(...parts)),
      { maxLength: 20 },
    ),
  );
  const holds = (check: (lines: Charge[]) => void) => fc.assert(fc.property(bills, check), seeded);

  test('costs the menu prices plus the added taxes, and subtotal and tax make the total', () => {
    holds((lines) => {
      const bill = priceBill(lines);
      const onMenu = lines.reduce((total, each) => total + each.unitPrice * each.quantity, 0);
      expect(bill.total).toBe(
        onMenu + sum(bill.taxes.filter((tax) => tax.type === 'exclusive').map((tax) => tax.amount)),
      );
      expect(bill.subtotal + bill.taxTotal).toBe(bill.total);
    });
  });

  test('charges each tax within half a unit of its exact amount, and each line within one', () => {
    const exact = (each: Charge, tax: Tax) => {
      const includedRates = each.taxes.reduce(
        (total, { type, rate }) => total + (type === 'inclusive' ? rate : 0),
        0,
      );
      return (
        (each.unitPrice * each.quantity * tax.rate) / (tax.type === 'exclusive' ? 100 : 100 + includedRates)
      );
    };
    holds((lines) => {
      const bill = priceBill(lines);
      for (const tax of bill.taxes) {
        const bearers = lines.filter((each) => each.taxes.some(({ id }) => id === tax.id));
        const owed = bearers.reduce((total, each) => total + exact(each, tax), 0);
        expect(Math.abs(tax.amount - owed)).toBeLessThan(0.5001);
      }
      for (const share of bill.lines) {
        for (const tax of share.taxes)
          expect(Math.abs(tax.amount - exact(share.line, tax))).toBeLessThan(1.0001);
      }
    });
  });

  test('costs the same whatever the order of its lines, and rung singly or by quantity', () => {
    holds((lines) => {
      const { subtotal, taxTotal, total } = priceBill(lines);
      const singly = lines.flatMap((each) => [
        { ...each, quantity: 1 },
        { ...each, quantity: each.quantity - 1 },
      ]);
      expect(priceBill(singly.toReversed())).toMatchObject({ subtotal, taxTotal, total });
    });
  });

  test('can be cut anywhere into parts that add up to the whole', () => {
    holds((lines) => {
      const { lines: shares, subtotal, taxTotal, total, taxes } = priceBill(lines);
      const whole = { subtotal, taxTotal, total, taxes };
      for (let cut = 0; cut <= shares.length; cut++) {
        expect(addUp([addUp(shares.slice(0, cut)), addUp(shares.slice(cut))])).toEqual(whole);
      }
    });
  });

  test('an amount divided by any weights loses nothing', () => {
    const weights = fc.array(fc.integer({ min: 1, max: 1000 }), { minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(fc.nat(), weights, (amount, parts) => {
        expect(sum(divide(minor(amount), parts))).toBe(amount);
      }),
      seeded,
    );
  });
});
