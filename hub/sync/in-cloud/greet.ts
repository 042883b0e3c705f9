import { randomUUID } from 'node:crypto';
import { startNewSeries } from '#core/db/fresh-start.ts';
import type { TenantRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { raise } from '#sync/conflicts/raise.ts';
import { twoHubs } from '#sync/conflicts/wording.ts';
import { keepAcknowledged } from '#sync/joining.ts';
import { Goodbye } from '#sync/line.ts';
import { positionHeld } from '#sync/merge/inbox.ts';
import { PROTOCOLS, type Hello, type Position, type Welcome } from '#sync/protocol.ts';
import { isShutOut } from './credential.ts';

export const NO_COMMON_PROTOCOL =
  'This hub and the cloud have no version of sync in common. Upgrade the older one.';

// A restore takes its epoch from the hub's clock, which must not use up all that are left.
const FURTHEST_AHEAD_MS = 10 * 365 * 24 * 60 * 60 * 1000;

export function commonProtocol(offered: readonly number[]): number | undefined {
  return PROTOCOLS.findLast((protocol) => offered.includes(protocol));
}

/** The hub remembers more than the cloud does: the cloud's database was put back to an earlier day. */
function hasGoneBack(
  { logId, seq }: TenantRow,
  held: Position | null,
  { holds, acknowledged }: Hello,
): boolean {
  return (holds?.logId === logId && holds.seq > seq) || (held !== null && held.seq < (acknowledged ?? 0));
}

/** Where the cloud is to go on from. Null if the hub needs a whole copy. */
export function heldByHub({ holds }: Hello, logId: string): Position | null {
  return holds?.logId === logId ? { seq: holds.seq, copyAt: holds.copyAt } : null;
}

/** Notes that the hub is here, and says where it is to go on from. */
export async function greet(db: Writer, hubId: string, connection: string, hello: Hello): Promise<Welcome> {
  const protocol = commonProtocol(hello.protocols);
  if (!protocol) throw new Goodbye(NO_COMMON_PROTOCOL);
  const hub = await db.get('hubs', hubId);
  if (isShutOut(hub)) throw new Goodbye(`This hub was ${hub.standing}.`);
  const { standing } = hub;
  const { name, version, logId, origin, acknowledged } = hello;

  const held = await positionHeld(db, logId);
  // A hub that was restored has a new log, which begins with what the old one had sent.
  let holds = held ?? (acknowledged === null ? null : { seq: acknowledged, copyAt: null });
  if (hasGoneBack(await db.tenant(), held, hello)) {
    await db.updateTenant({ logId: randomUUID() });
    await startNewSeries(db);
    holds = null;
  }
  if (held && hub.origin && hub.origin !== origin) await raise(db, twoHubs([hub.origin, origin]));

  const claimed = standing === 'linked' ? Math.min(hello.epoch, db.now + FURTHEST_AHEAD_MS) : 0;
  const epoch = Math.max(hub.epoch, claimed);
  await db.update('hubs', hubId, { name, version, logId, origin, epoch, connection, lastHeardAt: db.now });
  const cloud = await db.tenant();
  // A hub that was restored has less than it once acknowledged.
  const has = heldByHub(hello, cloud.logId);
  if (standing === 'linked')
    await keepAcknowledged(db, has?.copyAt === null && has.seq >= cloud.prunedTo ? has.seq : null);
  return { type: 'welcome', protocol, standing, logId: cloud.logId, origin: cloud.origin, epoch, holds };
}
