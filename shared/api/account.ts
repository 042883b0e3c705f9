import * as z from 'zod';
import { done, endpoint, nothing } from './endpoint.ts';
import { instant } from './fields.ts';
import { newPassword } from './sign-up.ts';

// Written out, since this is the one record whose wire names mix both cases.
const device = z.object({
  device_id: z.string(),
  device_ip: z.string(),
  /** Such as "Chrome on Windows". */
  device_name: z.string(),
  /** An address on the restaurant's network says nothing of a place. */
  device_location: z.null(),
  created_at: instant,
  isMyDevice: z.boolean(),
});

export type Device = z.output<typeof device>;

const supportContact = z.object({
  /** `installer` is whoever set the hub up. With none named, the restaurant's own contact stands in. */
  source: z.enum(['installer', 'restaurant']),
  email: z.string().nullable(),
  phone: z.string().nullable(),
});

export type SupportContact = z.output<typeof supportContact>;

const NO_CURRENT_PASSWORD = 'Please provide your current password!';

export const accountApi = {
  changePassword: endpoint({
    method: 'POST',
    path: '/auth/change-password',
    summary: 'Change your own password, and sign out everywhere else',
    access: 'signedIn',
    input: z.object({
      currentPassword: z.string(NO_CURRENT_PASSWORD).min(1, NO_CURRENT_PASSWORD),
      password: newPassword('Please provide new password!'),
    }),
    reply: done,
  }),
  devices: endpoint({
    method: 'GET',
    path: '/auth/devices',
    summary: 'Where you are signed in: this device, then the newest first',
    access: 'signedIn',
    input: nothing,
    reply: z.array(device),
  }),
  removeDevice: endpoint({
    method: 'POST',
    path: '/auth/remove-device',
    summary: 'Sign out one of your other devices',
    access: 'signedIn',
    input: z.object({ device_id: z.guid('device_id must be the id of one of your devices.') }),
    reply: done,
  }),
  support: endpoint({
    method: 'GET',
    path: '/support',
    summary: 'Who to ask for help',
    access: 'signedIn',
    input: nothing,
    reply: supportContact,
  }),
};
