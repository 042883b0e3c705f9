import * as z from 'zod';
import { TAX_TYPES } from '#shared/money/pricing.ts';
import { instant, money } from './fields.ts';

export const shiftShape = {
  id: z.string(),
  /** Its till or waiter, as called when it was opened. */
  title: z.string(),
  currency: z.string(),
  openedAt: instant,
  openedBy: z.string(),
  closedAt: instant.nullable(),
  closedBy: z.string().nullable(),
  zNo: z.string().nullable(),
};

/** What was sold and taken in one currency. A stored Z holds the same in minor units. */
export const takings = z.object({
  currency: z.string(),
  invoices: z.number(),
  creditNotes: z.number(),
  writeOffs: z.number(),
  totals: z.object({
    invoiced: money,
    refunded: money,
    /** These three are the invoices less the credit notes, as in Reports. */
    subtotal: money,
    taxTotal: money,
    total: money,
    /** These two are already inside `invoiced`. */
    discounts: money,
    service: money,
    writtenOff: money,
    /** Payments less refunds. It differs from `total` where a bill was part paid in another shift, or is still open. */
    paid: money,
    tips: money,
    rounding: money,
  }),
  cash: z.object({ payments: money, tips: money, rounding: money, refunds: money }),
  byPaymentType: z.array(
    z.object({ title: z.string().nullable(), payments: z.number(), total: money, tips: money }),
  ),
  byTax: z.array(
    z.object({ title: z.string(), rate: z.number(), type: z.enum(TAX_TYPES), base: money, amount: money }),
  ),
  byStaff: z.array(z.object({ name: z.string(), invoices: z.number(), total: money, tips: money })),
});

export const looseEnds = z.object({
  unpaidOrders: z.array(
    z.object({ token: z.string(), table: z.string().nullable(), currency: z.string(), total: money }),
  ),
  offlineTills: z.array(z.string()),
});

/** In the shift's own currency. */
const drawer = z.object({
  float: money,
  cashIn: money,
  cashOut: money,
  expected: money,
  /** Null on an X, as is `overShort`. */
  counted: money.nullable(),
  /** Counted less expected: below 0 is short. */
  overShort: money.nullable(),
  pieces: z.array(z.object({ value: money, count: z.number() })),
  /** Cash out is below 0. */
  moves: z.array(z.object({ amount: money, reason: z.string(), by: z.string() })),
});

export const shiftReport = z.object({
  ...shiftShape,
  storeName: z.string(),
  timeZone: z.string(),
  paperWidth: z.number(),
  /** When these figures were drawn: for a Z, when it was closed. */
  date: instant,
  /** The shift's own currency comes first, even with nothing sold. */
  takings: z.array(takings),
  drawer,
  /** As they stood at closing. */
  looseEnds: looseEnds.nullable(),
  /** Sales made before the close that reached the hub after it. No figure above includes them. */
  late: z
    .object({
      invoiceNos: z.array(z.string()),
      takings: z.array(takings),
      expected: money,
      overShort: money,
    })
    .nullable(),
});

export type Takings = z.output<typeof takings>;
export type LooseEnds = z.output<typeof looseEnds>;
export type ShiftReport = z.output<typeof shiftReport>;

/** All of a Z that must never change. Its amounts are in minor units. */
export const storedZ = z.looseObject({
  timeZone: z.string(),
  storeName: z.string(),
  openedBy: z.string(),
  closedBy: z.string(),
  takings: z.array(takings.loose()),
  drawer: drawer.loose(),
  looseEnds: looseEnds.loose(),
});

export type StoredZ = z.output<typeof storedZ>;
