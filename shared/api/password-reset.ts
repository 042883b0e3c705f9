import * as z from 'zod';
import { done, endpoint } from './endpoint.ts';
import { LIMITS, requiredText } from './fields.ts';
import { newPassword } from './sign-up.ts';

export const passwordResetApi = {
  ask: endpoint({
    method: 'POST',
    path: '/auth/forgot-password',
    summary:
      'Mail a link that sets a new password. The reply is the same for any username. A hub answers 409',
    access: 'public',
    input: z.object({
      username: requiredText('A username', LIMITS.title, 'Please provide username!').toLowerCase(),
    }),
    reply: done,
  }),
  reset: endpoint({
    method: 'POST',
    path: '/auth/reset-password/:token',
    summary: "Set a new password with a mailed token, once, and end the user's sessions. A hub answers 409",
    access: 'public',
    input: z.object({ password: newPassword('Please provide new password!') }),
    reply: done.extend({ username: z.string(), restaurant: z.string().describe('Its id, for signing in') }),
  }),
};
