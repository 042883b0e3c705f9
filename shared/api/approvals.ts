import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { endpoint, nothing } from './endpoint.ts';

/** Beside the message of a 403 that a manager's approval would lift. */
export const needsManager = z.object({ needsManager: z.literal(true) });

const approver = z.object({ id: z.string(), name: z.string(), pinDigits: z.number().nullable() });

export type Approver = z.output<typeof approver>;

export const approvalsApi = {
  approvers: endpoint({
    method: 'GET',
    path: '/approvers',
    summary: 'The managers who can approve a command, by the header Servery-Approval: <id> <PIN>',
    access: [...SCREEN_SCOPES.orders, ...SCREEN_SCOPES.invoices],
    input: nothing,
    reply: z.array(approver),
  }),
};
