import * as z from 'zod';
import { SCOPES, SCREEN_SCOPES } from '#shared/access/scopes.ts';
import { PHONE_MAX_LENGTH } from '#shared/phone.ts';
import { added, done, endpoint, nothing } from './endpoint.ts';
import { blankable, LIMITS, optionalText, requiredText, text } from './fields.ts';
import { userShape } from './session.ts';
import { newPassword, newUsername } from './sign-up.ts';
import { snakeCased } from './snake-cased.ts';

const user = snakeCased({
  ...userShape,
  phone: z.string().nullable(),
  email: z.string().nullable(),
  hasPin: z.boolean(),
});

export type User = z.output<typeof user>;

const userScopes = z
  .array(
    z.enum(SCOPES, `A scope must be one of: ${SCOPES.join(', ')}.`),
    'userScopes must be a list of scope names.',
  )
  // Once each and in one order, so that ticking the same boxes again is no edit.
  .overwrite((chosen) => SCOPES.filter((scope) => chosen.includes(scope)));

const name = requiredText('A name', LIMITS.title, 'Please provide name!');

const details = {
  designation: optionalText('A designation', LIMITS.title),
  phone: optionalText('A phone number', PHONE_MAX_LENGTH),
  email: blankable(text('An e-mail address', LIMITS.title).check(z.email('Please provide valid email!'))),
  userScopes: userScopes.nullish(),
};

const access = SCREEN_SCOPES.settings;

export const usersApi = {
  list: endpoint({
    method: 'GET',
    path: '/users',
    summary: 'Everyone who can sign in, oldest account first',
    access,
    input: nothing,
    reply: z.array(user),
  }),
  add: endpoint({
    method: 'POST',
    path: '/users/add',
    summary: 'Add a member of staff, with no more rights than the caller has',
    access,
    input: z.object({
      name,
      username: newUsername('Please provide username!'),
      password: newPassword('Please provide password!'),
      ...details,
    }),
    reply: added,
  }),
  update: endpoint({
    method: 'POST',
    path: '/users/update/:username',
    summary: "Change a user's details and scopes. Fields left out keep their values",
    access,
    input: z.object({ name, ...details }),
    reply: done,
  }),
  resetPassword: endpoint({
    method: 'POST',
    path: '/users/update-password/:username',
    summary: 'Give a user a new password, and sign them out everywhere else',
    access,
    input: z.object({ password: newPassword('Provide new password!') }),
    reply: done,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/users/delete/:username',
    summary: 'Remove a user and sign them out. What they did stays on record',
    access,
    input: nothing,
    reply: done,
  }),
};
