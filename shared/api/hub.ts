import * as z from 'zod';
import { API_ROOT, endpoint, nothing } from './endpoint.ts';

export const AUTHORITY_PATH = `${API_ROOT}/hub/servery-hub.crt`;

const secureAddress = z.object({
  origin: z.string(),
  /** False where the owner's own certificate serves it. */
  needsAuthority: z.boolean(),
});

export type SecureAddress = z.output<typeof secureAddress>;

const whereabouts = z.object({
  httpPort: z.number(),
  /** servery.local, or servery-2.local and so on where that was taken. Null while it has none. */
  localName: z.string().nullable(),
  /** The numeric addresses that a phone on the restaurant's network can open. */
  addresses: z.array(z.string()),
  isLoopbackOnly: z.boolean(),
});

export type Whereabouts = z.output<typeof whereabouts>;

export const hubApi = {
  about: endpoint({
    method: 'GET',
    path: '/hub',
    summary: 'Which hub this is, and how to reach it over HTTPS',
    access: 'public',
    input: nothing,
    reply: z.object({
      /** Derived from the authority's public key, so a certificate chain proves it. */
      id: z.string(),
      name: z.string(),
      version: z.string(),
      /** Null where there is no HTTPS, as in the demo. */
      httpsPort: z.number().nullable(),
      /** The certificate of the hub's own authority, in PEM. */
      authority: z.string(),
      ...whereabouts.shape,
    }),
  }),
  https: endpoint({
    method: 'GET',
    path: '/hub/https',
    summary: 'Where this caller finds the hub over HTTPS, and the authority that it must trust there',
    access: 'public',
    input: nothing,
    reply: z.object({
      address: secureAddress.nullable(),
      authority: z.object({ name: z.string(), fingerprint: z.string() }),
    }),
  }),
};
