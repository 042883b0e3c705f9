import * as z from 'zod';
import { SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { added, done, endpoint, nothing } from './endpoint.ts';
import { blankable, id, instant, requiredText } from './fields.ts';
import { screenRole } from './pairing.ts';

const access = SCREEN_SCOPES.settings;

export const CODE_DIGITS = 6;
const BAD_CODE = `Enter the ${CODE_DIGITS} digits that the screen shows.`;

export const pairingCode = z
  .string(BAD_CODE)
  .overwrite((typed) => typed.replace(/[\s-]/g, ''))
  .regex(new RegExp(`^\\d{${CODE_DIGITS}}$`), BAD_CODE);

const name = requiredText('A name', 60, 'Please give the screen a name, such as Grill TV.');

const pairedScreen = z.object({
  id: z.string(),
  name: z.string(),
  role: screenRole,
  /** The till that it is, or that it follows. */
  till: z.object({ id: z.string(), letter: z.string() }).nullable(),
  online: z.boolean(),
  lastSeenAt: instant,
  device: z.string(),
});

export type PairedScreen = z.output<typeof pairedScreen>;

/** What a manager calls. */
export const pairedScreensApi = {
  list: endpoint({
    method: 'GET',
    path: '/paired-screens',
    summary: 'The paired screens, each online or last seen',
    access,
    input: nothing,
    reply: z.array(pairedScreen),
  }),
  tills: endpoint({
    method: 'GET',
    path: '/paired-screens/tills',
    summary: 'The tills that a customer display can be paired to, paired themselves or not',
    access,
    input: nothing,
    reply: z.array(z.object({ id: z.string(), letter: z.string(), name: z.string().nullable() })),
  }),
  lookUp: endpoint({
    method: 'GET',
    path: '/paired-screens/look-up',
    summary: 'Which device is showing a code, and what it asks to be',
    access,
    input: z.object({ code: pairingCode }),
    reply: z.object({ role: screenRole, device: z.string(), address: z.string() }),
  }),
  add: endpoint({
    method: 'POST',
    path: '/paired-screens/add',
    summary: 'Pair the screen that is showing a code',
    access,
    input: z
      .object({ code: pairingCode, name, role: screenRole, tillId: blankable(id) })
      .refine(({ role, tillId }) => role !== 'customer' || tillId, {
        path: ['tillId'],
        message: 'Choose the till that this display stands at.',
      }),
    reply: added,
  }),
  rename: endpoint({
    method: 'POST',
    path: '/paired-screens/:id/rename',
    summary: 'Rename a screen',
    access,
    input: z.object({ name }),
    reply: done,
  }),
  identify: endpoint({
    method: 'POST',
    path: '/paired-screens/:id/identify',
    summary: 'Have a screen show its name for a moment',
    access,
    input: nothing,
    reply: done,
  }),
  reload: endpoint({
    method: 'POST',
    path: '/paired-screens/:id/reload',
    summary: 'Have a screen load its page afresh, as soon as that interrupts nothing',
    access,
    input: nothing,
    reply: done,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/paired-screens/:id',
    summary: "Revoke a screen's credential, at once",
    access,
    input: nothing,
    reply: done,
  }),
};
