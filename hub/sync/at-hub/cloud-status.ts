import type { Reader } from '#core/db/reader.ts';
import type { CloudStatus } from '#shared/api/cloud-link.ts';
import { acknowledgedSoFar } from '#sync/joining.ts';
import { countUnsent } from '#sync/send/from-log.ts';
import { readLink } from './link-record.ts';
import type { Uplink } from './uplink.ts';

const ALONE = { linked: false, online: false, pending: 0, copying: null, problem: null };

export async function cloudStatus(db: Reader, uplink: Uplink): Promise<CloudStatus> {
  const call = uplink.call?.welcome ? uplink.call : null;
  const link = await readLink(db);
  const { url = null, standing = null, lastSyncedAt = null } = link ?? {};
  if (!link?.credential) return { ...ALONE, url, standing, lastSyncedAt };

  const position = call?.acknowledged;
  const seq = call ? (position?.copyAt === null ? position.seq : null) : await acknowledgedSoFar(db);
  const unsent = await countUnsent(db, seq ?? 0, link.origin);
  // Until a whole copy is acknowledged, what is older than the log is waiting too.
  const pending = seq === null ? Math.max(1, unsent) : unsent;
  const isFilling = call?.isReceivingCopy && standing === 'linked';
  return {
    linked: standing === 'linked',
    online: call !== null,
    pending,
    lastSyncedAt: call && pending === 0 ? db.now : (call?.syncedAt ?? lastSyncedAt),
    url,
    standing,
    copying: seq === null ? 'toCloud' : isFilling ? 'fromCloud' : null,
    problem: call ? null : uplink.problem,
  };
}
