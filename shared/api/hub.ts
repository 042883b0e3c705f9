import * as z from 'zod';
import { endpoint, nothing } from './endpoint.ts';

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
    }),
  }),
};
