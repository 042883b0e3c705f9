import * as z from 'zod';
import type { Sent } from '#shared/api/endpoint.ts';
import { offlineSale, type offlineSalesApi } from '#shared/api/offline-sales.ts';
import { toMinor } from '#shared/money/money.ts';
import { priceBill, type PricedBill, type Charge } from '#shared/money/pricing.ts';

// Epoch milliseconds on the hub's clock, within what a date can show.
const moment = z.number().min(0).max(8e15);

const payment = offlineSale.shape.payment.unwrap().extend({ takenAt: moment.nullish() });

const sale = offlineSale
  .omit({ tokenLabel: true })
  .extend({ soldAt: moment, lastContactAt: moment, payment: payment.nullable() });

/** Kept in browsers and in files across upgrades: a change of shape needs a new version, and this one must stay readable. */
export const entrySchema = z.object({
  version: z.literal(1),
  sale,
  /** Of the till that rang it. */
  letter: z.string().regex(/^[A-Z]{1,3}$/),
  /** Null while the hub is being asked for a number of its own. */
  tokenLabel: offlineSale.shape.tokenLabel.nullable(),
  /** What a slip calls the things that the sale knows only by id. */
  names: z.object({
    store: z.string(),
    seller: z.string(),
    table: z.string().nullable(),
    floor: z.string().nullable(),
    customer: z.string().nullable(),
  }),
  /** It was sent and nothing came back, so the kitchen may have it. */
  unanswered: z.boolean(),
  /** The hub's last words on it. One that is `setAside` holds up no other. */
  trouble: z.object({ message: z.string(), failures: z.int(), setAside: z.boolean() }).nullable(),
  /** On the device's clock, which all its tabs share. */
  writtenAt: z.number(),
});

export type Entry = z.output<typeof entrySchema>;
export type Sale = Entry['sale'];
export type Payment = NonNullable<Sale['payment']>;
/** An order whose guest holds a lettered token. */
export type Waiting = Entry & { tokenLabel: string };

export function isWaiting(entry: Entry): entry is Waiting {
  return entry.tokenLabel !== null;
}

/** Two copies of one order differ only in what happened to it later, and that is never undone. */
export function merged(kept: Entry, other: Entry): Entry {
  return {
    ...kept,
    tokenLabel: kept.tokenLabel ?? other.tokenLabel,
    unanswered: kept.unanswered || other.unanswered,
    sale: {
      ...kept.sale,
      payment: kept.sale.payment ?? other.sale.payment,
      served: kept.sale.served || other.sale.served,
    },
  };
}

export function billOf({
  lines,
  currency,
}: Pick<Sale, 'lines' | 'currency'>): PricedBill<Omit<Sale['lines'][number], 'unitPrice'> & Charge> {
  return priceBill(lines.map((line) => ({ ...line, unitPrice: toMinor(line.unitPrice, currency) })));
}

const iso = (instant: number): string => new Date(instant).toISOString();

export function replayOf({ sale: sold, tokenLabel }: Waiting): Sent<typeof offlineSalesApi.replay> {
  const paid = sold.payment;
  return {
    ...sold,
    tokenLabel,
    soldAt: iso(sold.soldAt),
    lastContactAt: iso(sold.lastContactAt),
    payment: paid && { ...paid, takenAt: paid.takenAt == null ? null : iso(paid.takenAt) },
  };
}
