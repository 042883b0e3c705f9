import { X509Certificate } from 'node:crypto';
import { describeAccess } from '#core/http/openapi.ts';
import type { Server } from '#core/server.ts';
import { AUTHORITY_PATH, hubApi } from '#shared/api/hub.ts';
import type { OwnNames } from '../own-names.ts';
import type { HubTls } from './prepare-https.ts';
import { secureAddressFor } from './secure-address.ts';

/** What the page that sets a device up for HTTPS asks for. */
export function setUpRoutes({ app, api }: Server, tls: HubTls, names: OwnNames): void {
  const { identity } = tls;
  api.direct(hubApi.https, async ({ request }) => ({
    address: secureAddressFor(request, tls, names),
    authority: { name: identity.authorityName, fingerprint: await identity.fingerprint() },
  }));

  const schema = {
    summary: "The hub's authority, as a file for a device to install",
    ...describeAccess('public'),
  };
  // In DER, so that the file's own SHA-256 is the fingerprint.
  app.get(AUTHORITY_PATH, { schema, config: { access: 'public' } }, async (_request, reply) =>
    reply
      .type('application/x-x509-ca-cert')
      .header('Cache-Control', 'no-store')
      .send(new X509Certificate(await identity.authority()).raw),
  );
}
