import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { endpoint } from './endpoint.ts';
import { instant, money, paging } from './fields.ts';

export const AUDIT_KINDS = [
  'void',
  'discount',
  'comp',
  'refund',
  'writeOff',
  'drawer',
  'shift',
  'price',
  'staff',
  'rules',
] as const;

export type AuditKind = (typeof AUDIT_KINDS)[number];

const entry = z.object({
  id: z.string(),
  kind: z.enum(AUDIT_KINDS),
  date: instant,
  businessDay: z.string(),
  /** What it was done to, as it was then called. */
  subject: z.string(),
  detail: z.string().nullable(),
  reason: z.string().nullable(),
  amount: money.nullable(),
  currency: z.string().nullable(),
  by: z.string(),
  approvedBy: z.string().nullable(),
});

export type AuditEntry = z.output<typeof entry>;

export const auditApi = {
  list: endpoint({
    method: 'GET',
    path: '/audit',
    summary: 'The audit log, newest first. Nothing changes or removes an entry',
    access: [...SCREEN_SCOPES.reports, ...SCREEN_SCOPES.settings],
    input: z.object({
      kind: z.enum(AUDIT_KINDS).optional(),
      from: z.iso.date('from must be a day, as YYYY-MM-DD.').optional(),
      to: z.iso.date('to must be a day, as YYYY-MM-DD.').optional(),
      ...paging(200),
    }),
    reply: z.array(entry),
  }),
};
