import { createHash } from 'node:crypto';
import type { Database } from '#core/db/database.ts';
import type { HubRow } from '#core/db/tables.ts';
import { Refusal } from '#shared/refusal.ts';

const BEARER = /^Bearer ([\w-]+)\.([\w-]+)\.([\w-]+)$/;

export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

export const credentialOf = (tenantId: string, hubId: string, secret: string): string =>
  `${tenantId}.${hubId}.${secret}`;

export interface KnownHub {
  /** From the credential alone. No message names a restaurant. */
  tenantId: string;
  hubId: string;
}

/** Nothing more is wanted from it, and it gets nothing. */
export const isShutOut = ({ standing, handedIn }: HubRow): boolean =>
  standing === 'revoked' || (standing === 'unlinked' && handedIn);

export async function hubWith(database: Database, authorization = ''): Promise<KnownHub> {
  const [, tenantId = '', hubId = '', secret = ''] = BEARER.exec(authorization) ?? [];
  const hub = await database.reader(tenantId).find('hubs', hubId);
  if (hub?.secretHash !== hashOf(secret)) throw new Refusal(401, 'The cloud does not know this hub.');
  if (isShutOut(hub)) throw new Refusal(403, `This hub was ${hub.standing}.`, { standing: hub.standing });
  return { tenantId, hubId };
}
