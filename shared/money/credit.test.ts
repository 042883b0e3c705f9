import fc from 'fast-check';
import { expect, test } from 'vitest';
import { creditAmount, creditQuantity, hasAnythingLeft, leftOf } from './credit.ts';
import { discountable, spreadDiscount } from './discount.ts';
import { divide } from './divide.ts';
import { giveBack } from './give-back.ts';
import { minor, sum, ZERO } from './money.ts';
import { addUp, amountOf, priceBill, type Charge, type PricedBill, type Tax, type Taxed } from './pricing.ts';
import { splitLines } from './split.ts';

const seeded = { seed: 8, numRuns: 400 };

const TAXES: Tax[] = [
  { id: 'state', title: 'State', rate: 8.875, type: 'exclusive' },
  { id: 'city', title: 'City', rate: 5, type: 'exclusive' },
  { id: 'vat', title: 'VAT', rate: 22, type: 'inclusive' },
  { id: 'levy', title: 'Levy', rate: 2.5, type: 'inclusive' },
];

const charges = fc.array(
  fc.record({
    unitPrice: fc.oneof(fc.nat(5), fc.nat(9999)).map(minor),
    quantity: fc.integer({ min: 1, max: 7 }),
    taxes: fc.subarray(TAXES),
    serviceThousandths: fc.constantFrom(0, 12_500),
  }),
  { minLength: 1, maxLength: 8 },
);
const reductions = fc.array(
  fc.oneof(
    fc.record({ percent: fc.constantFrom(0.125, 10, 33.333, 100) }),
    fc.record({ amount: fc.nat(20_000).map(minor) }),
  ),
  { maxLength: 3 },
);

function discounted(lines: Charge[], reduction: Parameters<typeof spreadDiscount>[1]): Charge[] {
  const shares = spreadDiscount(
    lines.map((line) => discountable(line)),
    reduction,
  );
  return lines.map((line, at) => ({ ...line, discount: sum([line.discount ?? ZERO, shares[at] ?? ZERO]) }));
}

const figures = ({ subtotal, taxTotal, total, taxes }: Taxed) => ({
  ...{ subtotal, taxTotal, total },
  taxes: taxes.filter(({ base, amount }) => base || amount).sort((a, b) => a.id.localeCompare(b.id)),
});

test('discounts add up to what was given, and never pass the price of a line', () => {
  fc.assert(
    fc.property(charges, reductions, (sold, given) => {
      let lines: Charge[] = sold;
      for (const reduction of given) {
        const before = sum(lines.map((line) => discountable(line)));
        lines = discounted(lines, reduction);
        const off = before - sum(lines.map((line) => discountable(line)));
        if ('amount' in reduction) expect(off).toBe(Math.min(reduction.amount, before));
        else expect(Math.abs(off - (before * reduction.percent) / 100)).toBeLessThan(0.500_001);
        for (const line of lines) expect(line.discount).toBeLessThanOrEqual(amountOf(line));
      }
      expect(priceBill(discounted(lines, { percent: 100 })).total).toBe(0);
    }),
    seeded,
  );
});

const refunds = fc.array(fc.record({ byAmount: fc.boolean(), a: fc.nat(), b: fc.nat() }), { maxLength: 8 });
const linesOf = (bill: PricedBill<Charge>) =>
  bill.lines.map((line, id) => ({ ...line, id, quantity: line.line.quantity }));

/** Refunds as asked, and then whatever is left. Answers every line credited. */
function refundAll(
  invoiced: ReturnType<typeof linesOf>,
  asked: { byAmount: boolean; a: number; b: number }[],
) {
  const credited: typeof invoiced = [];
  const leftNow = () =>
    invoiced
      .map((line) =>
        leftOf(
          line,
          credited.filter(({ id }) => id === line.id),
        ),
      )
      .filter(hasAnythingLeft);

  for (const { byAmount, a, b } of asked) {
    const left = leftNow();
    const line = left[a % left.length];
    const { total, taxes } = addUp(left);
    if (!line || total === 0) break;
    // A share of one dish has no whole one to give back.
    if (byAmount || line.quantity === 0) {
      const amount = minor(1 + (a % total));
      const note = creditAmount(left, amount);
      expect(addUp(note).total).toBe(amount);
      for (const tax of addUp(note).taxes) {
        const fair = ((taxes.find(({ id }) => id === tax.id)?.amount ?? 0) * amount) / total;
        expect(Math.abs(tax.amount - fair)).toBeLessThan(1);
      }
      credited.push(...note);
    } else credited.push(creditQuantity(line, 1 + (b % line.quantity)));
    for (const rest of leftNow())
      expect(
        Math.min(rest.quantity, rest.total, ...rest.taxes.map(({ amount }) => amount)),
      ).toBeGreaterThanOrEqual(0);
  }
  credited.push(...creditAmount(leftNow(), addUp(leftNow()).total));
  expect(leftNow()).toEqual([]);
  return credited;
}

test('however an invoice is discounted and refunded, its credit notes add up to it, tax by tax', () => {
  fc.assert(
    fc.property(charges, reductions, refunds, (sold, given, asked) => {
      const bill = priceBill(given.reduce(discounted, sold));
      expect(figures(addUp(refundAll(linesOf(bill), asked)))).toEqual(figures(bill));
    }),
    seeded,
  );
});

test('a discounted bill that is split gives back each share exactly, and so the whole', () => {
  const weights = fc.array(fc.nat(3), { minLength: 3, maxLength: 3 }).filter((each) => each.some(Boolean));
  const plans = fc.array(weights, { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(charges, reductions, plans, refunds, (sold, given, plan, asked) => {
      const bill = priceBill(given.reduce(discounted, sold));
      const credited = splitLines(linesOf(bill), ({ id }) => plan[id] ?? []).flatMap((share) => {
        const notes = refundAll(share, asked);
        expect(figures(addUp(notes))).toEqual(figures(addUp(share)));
        return notes;
      });
      expect(figures(addUp(credited))).toEqual(figures(bill));
    }),
    seeded,
  );
});

test('no way of paying gets back more than it paid, and in the end each has had exactly that', () => {
  const parts = fc.array(fc.integer({ min: 1, max: 50 }), { minLength: 1, maxLength: 8 });
  const paid = fc.integer({ min: 1, max: 5000 });
  fc.assert(
    fc.property(paid, paid, parts, fc.constantFrom(null, 'cash', 'card'), (cash, card, weights, firstTo) => {
      const ways = [
        {
          paymentTypeId: 'cash',
          kind: 'cash',
          amount: minor(cash),
          rounding: minor(Math.round(cash / 5) * 5 - cash),
        },
        { paymentTypeId: 'card', kind: 'card', amount: minor(card), rounding: ZERO },
      ];
      for (const refund of divide(minor(cash + card), weights)) {
        const given = giveBack(ways, refund, { firstTo, cashRounding: 0.05, currency: 'USD' });
        expect(sum(given.map(({ amount }) => amount))).toBe(refund);
        for (const way of ways) {
          const { amount = 0, rounding = 0 } = given.find(({ kind }) => kind === way.kind) ?? {};
          expect(way.kind === 'cash' ? (amount + rounding) % 5 : rounding).toBe(0);
          Object.assign(way, { amount: way.amount - amount, rounding: way.rounding - rounding });
          expect(Math.min(way.amount, way.amount + way.rounding, amount + rounding)).toBeGreaterThanOrEqual(
            0,
          );
        }
      }
      expect(ways.flatMap(({ amount, rounding }) => [amount, rounding])).toEqual([0, 0, 0, 0]);
    }),
    seeded,
  );
});
