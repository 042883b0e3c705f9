import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { TAX_TYPES } from '#shared/money/pricing.ts';
import { topSellingItem } from './dashboard.ts';
import { endpoint } from './endpoint.ts';
import { money, totalsShape } from './fields.ts';
import { period } from './period.ts';
import { currencyCode } from './sign-up.ts';

// Every amount is the period's invoices less its credit notes, each counted on the business day it was issued.

/** `title` is null for what has none: no category, or a payment with no type. */
const named = { id: z.string(), title: z.string().nullable() };

/** Of the order lines that the kitchen marked complete, from when each was sent or fired. */
const prepTime = z.object({ timed: z.number(), averageSeconds: z.number() });

export type PrepTime = z.output<typeof prepTime>;

const report = z.object({
  from: z.string(),
  to: z.string(),
  currency: z.string(),
  /** The period also has sales in these. Totals never mix currencies: ask for each. */
  otherCurrencies: z.array(z.string()),

  /** Orders placed and not cancelled, paid or not. */
  ordersCount: z.number(),
  /** Revenue total divided by orders. */
  averageOrderValue: money,
  netRevenue: money,
  taxTotal: money,
  revenueTotal: money,
  /** What credit notes took back. It is already out of the figures above. */
  creditedTotal: money,
  /** Bills that were left unpaid. They were never in the figures above. */
  writtenOffTotal: money,
  /** On the period's invoices, at menu prices, before any credit note. Both are already in its revenue. */
  discountTotal: money,
  serviceTotal: money,
  /** Taken with those invoices, and no part of revenue. */
  tipsTotal: money,
  roundingTotal: money,
  /** Added in the period. */
  newCustomers: z.number(),
  /** Ordered in the period, and had ordered on an earlier day. */
  repeatedCustomers: z.number(),
  /** On file now. */
  totalCustomers: z.number(),
  /** The ten most ordered, paid or not, without what was cancelled. Priced in the store's currency. */
  topSellingItems: z.array(topSellingItem),

  /** Only days with an invoice or a credit note, in order. */
  byDay: z.array(z.object({ day: z.string(), invoices: z.number(), ...totalsShape })),
  /** All 24 hours of the store's clock, from the one in which its day starts. */
  byHour: z.array(z.object({ hour: z.number(), invoices: z.number(), ...totalsShape })),
  // The rest are largest first.
  byItem: z.array(z.object({ ...named, quantity: z.number(), ...totalsShape })),
  byCategory: z.array(z.object({ ...named, quantity: z.number(), ...totalsShape })),
  /** By who took the payment, or gave it back. */
  byStaff: z.array(z.object({ ...named, invoices: z.number(), ...totalsShape })),
  byPaymentType: z.array(z.object({ ...named, payments: z.number(), total: money })),
  /** Slowest first, or in the day's order. */
  prepTimes: z.object({
    byStation: z.array(prepTime.extend(named)),
    byItem: z.array(prepTime.extend(named)),
    byHour: z.array(prepTime.extend({ hour: z.number() })),
  }),
  byTax: z.array(
    z.object({ title: z.string(), rate: z.number(), type: z.enum(TAX_TYPES), base: money, amount: money }),
  ),
});

export type Report = z.output<typeof report>;

export const reportsApi = {
  read: endpoint({
    method: 'GET',
    path: '/reports',
    summary:
      "A period's sales: its invoices less its credit notes, in one currency (the store's, unless asked)",
    access: SCREEN_SCOPES.reports,
    input: period.extend({ currency: currencyCode.optional() }),
    reply: report,
  }),
};
