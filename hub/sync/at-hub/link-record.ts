import { hostname } from 'node:os';
import type { Reader } from '#core/db/reader.ts';
import type { CloudLinkRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { VERSION } from '#core/package-root.ts';
import type { Standing } from '#shared/api/cloud-link.ts';
import { acknowledgedSoFar, keepAcknowledged } from '#sync/joining.ts';
import { PROTOCOLS, type Hello, type Welcome } from '#sync/protocol.ts';

export const LINK_ID = 'cloud';

export const readLink = (db: Reader): Promise<CloudLinkRow | undefined> => db.find('cloudLink', LINK_ID);

export function introduction(): Pick<Hello, 'protocols' | 'name' | 'version'> {
  return { protocols: [...PROTOCOLS], name: hostname().slice(0, 200), version: VERSION };
}

export async function hello(db: Reader): Promise<Hello> {
  const { logId, origin, epoch } = await db.tenant();
  const [inbox] = await db.findAll('inboxes', {}, 'id');
  const holds = inbox ? { logId: inbox.id, seq: inbox.seq, copyAt: inbox.copyAt } : null;
  return {
    type: 'hello',
    ...introduction(),
    logId,
    origin,
    epoch,
    acknowledged: await acknowledgedSoFar(db),
    holds,
  };
}

export async function forgetInboxes(db: Writer, but?: string): Promise<void> {
  for (const { id } of await db.findAll('inboxes', {}, 'id')) if (id !== but) await db.delete('inboxes', id);
}

export async function noteWelcome(
  db: Writer,
  { standing, origin, logId, epoch, holds }: Welcome,
): Promise<void> {
  const tenant = await db.tenant();
  await db.update('cloudLink', LINK_ID, { standing, origin });
  await forgetInboxes(db, logId);
  if (!holds) await keepAcknowledged(db, null);
  if (epoch > tenant.epoch) await db.updateTenant({ epoch });
  // One that never got the whole restaurant stays as it is, and can be linked again.
  if (standing === 'replaced' && !tenant.notSelling) await db.updateTenant({ notSelling: 'replaced' });
}

/** The hub dials no more, and its log need no longer wait for the cloud. */
export async function endLink(db: Writer, standing: Standing): Promise<void> {
  await db.update('cloudLink', LINK_ID, { standing, credential: null });
  await keepAcknowledged(db, null);
}
