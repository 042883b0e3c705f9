import * as z from 'zod';
import { endpoint, nothing } from './endpoint.ts';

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
};
