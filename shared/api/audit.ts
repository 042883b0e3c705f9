import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { endpoint } from './endpoint.ts';
import { instant, money, paging } from './fields.ts';
import { period } from './period.ts';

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
    summary:
      'The audit log, newest first: all of it, unless a period is named. Nothing changes or removes an entry',
    access: [...SCREEN_SCOPES.reports, ...SCREEN_SCOPES.settings],
    input: period.extend({ kind: z.enum(AUDIT_KINDS).optional(), ...paging(200) }),
    reply: z.array(entry),
  }),
};
