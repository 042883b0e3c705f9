import { isIPv6 } from 'node:net';
import type { FastifyRequest } from 'fastify';
import type { SecureAddress } from '#shared/api/hub.ts';
import { hostOf, HUB_NAME, type OwnNames } from '../own-names.ts';
import { arrivedAt } from './https-listener.ts';
import { isLocal } from './local-names.ts';
import type { HubTls } from './prepare-https.ts';

/** Where a caller finds the hub over HTTPS: if a certificate covers it, at the name that has just worked for them. */
export function secureAddressFor(
  request: FastifyRequest,
  { https, owners }: HubTls,
  names: OwnNames,
): SecureAddress | null {
  if (https.port === null) return null;
  const asked = hostOf(request);
  const ownersHost = [asked, owners?.name].find((host) => host && host !== HUB_NAME && owners?.covers(host));
  const certified = names.withAddresses().filter(isLocal);
  const host =
    ownersHost ?? [asked, arrivedAt(request.socket)].find((each) => certified.includes(each)) ?? HUB_NAME;
  return {
    origin: new URL(`https://${isIPv6(host) ? `[${host}]` : host}:${https.port}`).origin,
    needsAuthority: !ownersHost,
  };
}
