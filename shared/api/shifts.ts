import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { added, done, endpoint, nothing } from './endpoint.ts';
import { id, LIMITS, money, paging, requiredText } from './fields.ts';
import { looseEnds, shiftReport, shiftShape } from './shift-report.ts';

const access = SCREEN_SCOPES.orders;
const tillId = id.nullish().describe('The till that is asking');
const reason = requiredText('A reason', LIMITS.notes, 'Give a reason.');

const cash = (name: string): z.ZodNumber =>
  z
    .number(`${name} must be an amount.`)
    .min(0, `${name} cannot be less than 0.`)
    .max(LIMITS.price * 100, `${name} is too large.`);

const shift = z.object(shiftShape);

const shiftsNow = z.object({
  /** This till's, or this waiter's. */
  own: shift.nullable(),
  others: z.array(shift),
  /** The latest Z of this till or waiter. */
  lastClosed: shift.nullable(),
  /** Payments taken with no shift open: those that this till's next shift will take in, and all of them. */
  outside: z.object({ own: z.number(), all: z.number() }),
});

const listedShift = shift.extend({
  /** Null while it is open, as is `overShort`. */
  counted: money.nullable(),
  overShort: money.nullable(),
  latePayments: z.number(),
  /** Once the late sales are allowed for. */
  overShortWithLate: money.nullable(),
});

export type Shift = z.output<typeof shift>;
export type ShiftsNow = z.output<typeof shiftsNow>;
export type ListedShift = z.output<typeof listedShift>;

/** What a till may do. None of it tells the cash expected before the count is in, unless a manager approves. */
export const shiftsApi = {
  now: endpoint({
    method: 'GET',
    path: '/shifts/now',
    summary: 'The open shifts, without their takings',
    access,
    input: z.object({ tillId }),
    reply: shiftsNow,
  }),
  open: endpoint({
    method: 'POST',
    path: '/shifts/open',
    summary: "Open this till's or this waiter's shift. It takes in what they sold with none open",
    access,
    input: z.object({ tillId, float: cash('The float') }),
    reply: added,
  }),
  gather: endpoint({
    method: 'POST',
    path: '/shifts/gather',
    summary:
      'Open a shift of its own for every sale that is in none, so that they reach a Z. Needs a manager',
    access,
    input: nothing,
    reply: added,
  }),
  moveCash: endpoint({
    method: 'POST',
    path: '/shifts/:id/cash',
    summary: 'Put cash in or take it out, other than for a sale',
    access,
    input: z.object({
      tillId,
      direction: z.enum(['in', 'out']),
      amount: cash('The amount').positive('The amount must be more than 0.'),
      reason,
    }),
    reply: done,
  }),
  looseEnds: endpoint({
    method: 'GET',
    path: '/shifts/loose-ends',
    summary: 'What to know before closing: the unpaid orders, and the other tills that are offline',
    access,
    input: z.object({ tillId }),
    reply: looseEnds,
  }),
  close: endpoint({
    method: 'POST',
    path: '/shifts/:id/close',
    summary: 'Hand in the count and close the shift. Answers its Z, or 409 if it is closed already',
    access,
    input: z.object({
      tillId,
      counted: cash('The count'),
      pieces: z
        .array(z.object({ value: cash('A note or coin').positive(), count: z.int().min(1).max(100_000) }))
        .max(50)
        .optional()
        .describe('The count by notes and coins. They must add up to it'),
      despiteLooseEnds: z
        .boolean()
        .optional()
        .describe('Without it, any loose end refuses the close with 409'),
    }),
    reply: shiftReport,
  }),
  report: endpoint({
    method: 'POST',
    path: '/shifts/:id/report',
    summary: "An open shift's X, which needs a manager, or a closed one's Z",
    access,
    input: z.object({ tillId }),
    reply: shiftReport,
  }),
  print: endpoint({
    method: 'POST',
    path: '/shifts/:id/print',
    summary: "Print that report on the till's receipt printer. A second copy of a Z says REPRINT",
    access,
    input: z.object({ tillId }),
    reply: z.object({
      /** False where there is no network printer: the caller then prints it. */
      queued: z.boolean(),
      reprint: z.boolean(),
      report: shiftReport,
    }),
  }),
};

export const drawerApi = {
  open: endpoint({
    method: 'POST',
    path: '/drawer/open',
    summary: "Open a till's cash drawer with no sale. It goes in the audit log",
    access: SCREEN_SCOPES.till,
    input: z.object({ tillId, reason }),
    reply: done,
  }),
};

export const shiftBookApi = {
  list: endpoint({
    method: 'GET',
    path: '/shifts',
    summary: 'Every shift, newest first, and the number of payments that are in none',
    access: SCREEN_SCOPES.reports,
    input: z.object(paging(50)),
    reply: z.object({
      shifts: z.array(listedShift),
      hasNext: z.boolean(),
      outside: z.number(),
      isOn: z.boolean(),
    }),
  }),
  read: endpoint({
    method: 'GET',
    path: '/shifts/:id',
    summary: "A closed shift's Z with any late sales. For a manager, an open shift's X too",
    access: SCREEN_SCOPES.reports,
    input: nothing,
    reply: shiftReport,
  }),
};
