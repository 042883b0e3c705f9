import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { endpoint, nothing } from './endpoint.ts';
import { instant } from './fields.ts';

const TROUBLE_KINDS = ['disk', 'clock', 'database', 'backups', 'certificate', 'cloud'] as const;

export const trouble = z.object({
  kind: z.enum(TROUBLE_KINDS),
  /** `urgent` is shown on the tills too; `warning` waits for the owner in the back office. */
  level: z.enum(['urgent', 'warning']),
  /** What is wrong and what to do, in plain words. */
  message: z.string(),
  since: instant,
});

export type Trouble = z.output<typeof trouble>;

export const troublesApi = {
  list: endpoint({
    method: 'GET',
    path: '/health/troubles',
    summary: 'What is wrong with the hub itself, if anything',
    access: SCREEN_SCOPES.office,
    input: nothing,
    reply: z.array(trouble),
  }),
};
