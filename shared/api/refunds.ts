import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { amountOff, reason } from './discounts.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { blankable, id, instant, LIMITS, money, optionalText, taxCharged, totalsShape } from './fields.ts';
import { notSelling } from './not-selling.ts';
import { quantity } from './pos.ts';
import { tillId } from './printing.ts';
import { RECEIPT_SCOPES } from './receipt.ts';
import { networkPrinters, PAYMENT_KINDS, printSettings, storeSettings } from './store.ts';

const access = RECEIPT_SCOPES;

const way = z.object({
  paymentTypeId: z.string().nullable(),
  title: z.string().nullable(),
  kind: z.enum([...PAYMENT_KINDS, 'unspecified']),
  amount: money,
  /** Of cash, on top of `amount`. */
  rounding: money,
});

const dish = { title: z.string(), variantTitle: z.string().nullable(), quantity: z.number(), total: money };

/** Its amounts are positive. */
const creditNote = z.object({
  creditNoteId: z.string(),
  creditNoteNo: z.string(),
  invoiceNo: z.string(),
  date: instant,
  issuedBy: z.string().nullable(),
  reason: z.string().nullable(),
  currency: z.string(),
  /** A line with no quantity is money off a dish that the guest kept. */
  lines: z.array(z.object(dish)),
  ...totalsShape,
  taxes: z.array(taxCharged),
  payments: z.array(way),
});

const printableCreditNote = creditNote.extend({ storeSettings, printSettings });

const refundable = z.object({
  invoiceNo: z.string(),
  currency: z.string(),
  total: money,
  /** Of the total. The lines and the payments are also what is left of each. */
  left: money,
  lines: z.array(z.object({ lineId: z.string(), ...dish })),
  payments: z.array(way),
  cashRounding: money,
  creditNotes: z.array(creditNote),
  networkPrinters,
  notSelling,
});

const sale = z.object({
  invoiceId: z.string(),
  invoiceNo: z.string(),
  date: instant,
  tokens: z.array(z.string()),
  tableTitle: z.string().nullable(),
  currency: z.string(),
  total: money,
  credited: money,
});

export type CreditNote = z.output<typeof creditNote>;
export type PrintableCreditNote = z.output<typeof printableCreditNote>;
export type Refundable = z.output<typeof refundable>;
export type TodaysSale = z.output<typeof sale>;

export const SALES_SHOWN = 20;

const CHOOSE_LINES = 'lines must list at least one line.';

export const refundsApi = {
  refund: endpoint({
    method: 'POST',
    path: '/invoices/:invoiceId/refund',
    summary:
      'Refund an amount, some lines, or with neither all that is left, by a credit note. Needs a manager',
    access,
    input: z
      .object({
        reason,
        amount: amountOff.nullish(),
        lines: z
          .array(
            z.object({
              lineId: id.describe('From /invoices/{invoiceId}/refundable, or the id of the order item'),
              quantity: quantity.nullish().describe('All that is left of the line, unless given'),
            }),
            CHOOSE_LINES,
          )
          .min(1, CHOOSE_LINES)
          .max(LIMITS.orderLines)
          .nullish(),
        paymentTypeId: blankable(id).describe('Where the money goes first, if it was paid in several ways'),
        tillId,
      })
      .refine(({ amount, lines }) => amount == null || !lines, 'Give an amount or lines, not both.'),
    reply: done.extend(creditNote.shape),
  }),
  refundable: endpoint({
    method: 'GET',
    path: '/invoices/:invoiceId/refundable',
    summary: 'What is left to refund of an invoice, and its credit notes',
    access,
    input: nothing,
    reply: refundable,
  }),
  creditNote: endpoint({
    method: 'GET',
    path: '/credit-notes/:creditNoteId',
    summary: 'A credit note, with all that its paper shows',
    access,
    input: nothing,
    reply: printableCreditNote,
  }),
  todaysSales: endpoint({
    method: 'GET',
    path: '/invoices/today',
    summary: `The latest ${SALES_SHOWN} of today's invoices, or of those with this token, table or number`,
    access: [...SCREEN_SCOPES.orders],
    input: z.object({ q: optionalText('A search', LIMITS.title) }),
    reply: z.array(sale),
  }),
};
