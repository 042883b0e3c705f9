import * as z from 'zod';
import { SCREEN_ROLES } from '#shared/access/screen-roles.ts';
import { endpoint } from './endpoint.ts';

export const screenRole = z.enum(SCREEN_ROLES, 'The role must be pos, kitchen, board or customer.');

/** What an unpaired screen calls. */
export const pairingApi = {
  start: endpoint({
    method: 'POST',
    path: '/pairing/start',
    summary: 'Get a code to show, and a secret ticket with which to claim the credential',
    access: 'public',
    input: z.object({ role: screenRole }),
    reply: z.object({ code: z.string(), ticket: z.string() }),
  }),
  claim: endpoint({
    method: 'POST',
    path: '/pairing/claim',
    summary: "Ask whether a manager has entered the code. Once one has, this sets the role's cookie",
    access: 'public',
    input: z.object({ ticket: z.string().max(200) }),
    reply: z.discriminatedUnion('state', [
      z.object({ state: z.enum(['waiting', 'expired']) }),
      z.object({ state: z.literal('paired'), role: screenRole }),
    ]),
  }),
};
