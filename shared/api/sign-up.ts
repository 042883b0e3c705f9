import * as z from 'zod';
import { CURRENCY_CODES } from '#shared/money/currencies.ts';
import { SERVER_ROLES } from '#shared/server-role.ts';
import { done, endpoint, nothing } from './endpoint.ts';
import { flag, LIMITS, optionalText, requiredText } from './fields.ts';
import { SERVICE_STYLES } from './store.ts';

const PASSWORD_MIN_LENGTH = 8;

export function newPassword(missing: string): z.ZodString {
  return z
    .string(missing)
    .min(1, missing)
    .min(PASSWORD_MIN_LENGTH, `A password needs at least ${PASSWORD_MIN_LENGTH} characters.`)
    .max(LIMITS.title, `A password can be at most ${LIMITS.title} characters.`);
}

/** An e-mail address, kept in lower case because usernames ignore case. */
export function newUsername(missing: string): z.ZodString {
  return requiredText('A username', LIMITS.title, missing)
    .toLowerCase()
    .check(z.email('Please provide valid email!'));
}

export const currencyCode = z
  .string()
  .toUpperCase()
  .refine((code) => CURRENCY_CODES.includes(code), 'The currency must be an ISO 4217 code, such as USD.');

// Intl takes these, but they are not IANA's, and Temporal does not. Its IST is India's, and its BST Bangladesh's.
const ABBREVIATIONS =
  'ACT AET AGT ART AST BET BST CAT CNT CST CTT EAT ECT IET IST JST MIT NET NST PLT PNT PRT PST SST VST'.split(
    ' ',
  );

function isTimeZone(timeZone: string): boolean {
  if (ABBREVIATIONS.includes(timeZone.toUpperCase())) return false;
  try {
    // Newer runtimes also take a bare offset, which knows nothing of daylight saving.
    return /^[a-z]/i.test(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone);
  } catch {
    return false;
  }
}

export const timeZoneName = z
  .string()
  .refine(isTimeZone, 'The time zone must be an IANA name, such as Europe/Rome.');

export const signUpApi = {
  status: endpoint({
    method: 'GET',
    path: '/auth/setup',
    summary:
      'Whether this is a hub or the cloud, whether a hub still waits for its restaurant, and whether this caller needs the set-up code',
    access: 'public',
    input: nothing,
    reply: z.object({
      needsSetup: z.boolean(),
      needsCode: z.boolean(),
      role: z.enum(SERVER_ROLES),
      /** The hub is taking its restaurant from the cloud, and nobody can sign in until that is done. */
      filling: z.boolean(),
    }),
  }),
  signUp: endpoint({
    method: 'POST',
    path: '/auth/signup',
    summary: 'Make the restaurant and its admin',
    access: 'public',
    input: z
      .object({
        biz_name: requiredText('A business name', LIMITS.title, 'Please provide business name!'),
        username: newUsername('Please provide email!'),
        password: newPassword('Please provide password!'),
        name: optionalText('A name', LIMITS.title),
        currency: currencyCode.nullish(),
        timeZone: timeZoneName.nullish(),
        serviceStyle: z.enum(SERVICE_STYLES).nullish(),
        requireCustomer: flag.nullish(),
        /** Printed by the hub as it starts. Not needed on the hub's own machine. */
        setupCode: optionalText('The set-up code', 20),
      })
      .transform(({ biz_name: storeName, ...rest }) => ({ storeName, ...rest })),
    reply: done,
  }),
  addSample: endpoint({
    method: 'POST',
    path: '/settings/sample-restaurant',
    summary: 'Fill an empty menu with the sample restaurant: items, pictures, taxes and tables',
    access: ['SETTINGS'],
    input: nothing,
    reply: done,
  }),
};
