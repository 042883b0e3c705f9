import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { done, endpoint } from './endpoint.ts';
import { id, LIMITS, money, optionalText } from './fields.ts';
import { orderIds, seen, tenderShape } from './orders.ts';
import { quantity } from './pos.ts';
import { tillId } from './printing.ts';
import { receipt } from './receipt.ts';

const access = SCREEN_SCOPES.orders;

export const MOST_SHARES = 50;
const BAD_WAYS = `A bill can be split 2 to ${MOST_SHARES} ways.`;

const splitPlan = z.discriminatedUnion(
  'by',
  [
    z.object({ by: z.literal('even'), ways: z.int(BAD_WAYS).min(2, BAD_WAYS).max(MOST_SHARES, BAD_WAYS) }),
    z.object({ by: z.literal('seat') }),
    z.object({
      by: z.literal('item'),
      shares: z
        .array(z.array(z.object({ id, quantity })).max(LIMITS.orderLines))
        .min(1, BAD_WAYS)
        .max(MOST_SHARES, BAD_WAYS)
        .describe(
          'The order items that each share takes. One claimed more often than it was ordered is shared in proportion; what nobody claims makes one more share',
        ),
    }),
  ],
  'A bill is split by "even", "seat" or "item".',
);

export type SplitPlan = z.output<typeof splitPlan>;

/** All that is left on these orders, or one share of it. */
const whichBill = { orderIds, shareId: id.nullish() };

export const billsApi = {
  split: endpoint({
    method: 'POST',
    path: '/bills/split',
    summary: 'Split what is left to pay into shares. Those with a payment stay as they are',
    access,
    input: z.object({ orderIds, plan: splitPlan, seen }),
    reply: done,
  }),
  join: endpoint({
    method: 'POST',
    path: '/bills/join',
    summary: 'Put the shares that have no payment together again',
    access,
    input: z.object({ orderIds, seen }),
    reply: done,
  }),
  pay: endpoint({
    method: 'POST',
    path: '/bills/pay',
    summary: 'Take a payment for all or part of a bill or a share. Once covered, it becomes an invoice',
    access,
    input: z.object({
      ...whichBill,
      due: money.describe('What the cashier was shown as left to pay. It is only compared'),
      amount: money.min(0, 'An amount cannot be negative.').nullish().describe('When it is less than is due'),
      ...tenderShape,
      seen,
    }),
    reply: done.extend({
      invoiceId: z.string().nullable(),
      invoiceNo: z.string().nullable(),
      /** What this payment took off the bill. */
      total: money,
      change: money,
      left: money,
    }),
  }),
  reversePayment: endpoint({
    method: 'POST',
    path: '/bills/payments/:paymentId/reverse',
    summary: 'Give back a payment taken by mistake on a bill that is still open (managers only)',
    access,
    input: z.object({ reason: optionalText('A reason', LIMITS.title), tillId }),
    reply: done,
  }),
  setService: endpoint({
    method: 'POST',
    path: '/bills/service-charge',
    summary: 'Take the service charge off the unpaid ones among these orders, or put it on',
    access,
    input: z.object({ orderIds, charged: z.boolean() }),
    reply: done,
  }),
  read: endpoint({
    method: 'POST',
    path: '/bills/read',
    summary: 'A bill or a share as it is printed before paying',
    access,
    input: z.object(whichBill),
    reply: receipt,
  }),
};

/** Served by a hub only. */
export const billPrintApi = {
  print: endpoint({
    method: 'POST',
    path: '/bills/print',
    summary: 'Print a bill or a share before it is paid. It says that it is not a receipt',
    access,
    input: z.object({ ...whichBill, tillId }),
    reply: done,
  }),
};
