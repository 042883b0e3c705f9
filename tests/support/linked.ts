import { join } from 'node:path';
import { expect } from 'vitest';
import type { Database } from '#core/db/database.ts';
import { openSqlite } from '#core/db/sqlite.ts';
import { TABLE_KINDS, type TableName } from '#core/db/tables.ts';
import { Client, type Json } from './client.ts';
import { startCloud, type TestCloud } from './cloud.ts';
import { scratchFolder } from './engine.ts';
import { startInternet, type Internet } from './internet.ts';
import { OWNER, signIn, type Owner } from './owner.ts';
import { openCafe, startHub } from './restaurant.ts';

/** A hub is on SQLite, whichever engine the cloud is tested on. */
export function onSqlite(file = join(scratchFolder(), 'servery.db')) {
  return { openEngine: () => openSqlite(file) };
}

/** Links a hub, as whoever is at it, over an internet of its own. */
export async function link(atHub: Client, inCloud: Owner, prepare?: (internet: Internet) => void) {
  const internet = await startInternet(inCloud);
  prepare?.(internet);
  const { code } = await inCloud.post('/hubs/link-code');
  await atHub.post('/cloud/link', { url: internet.url, code });
  return internet;
}

/** Waits until neither end has anything for the other, not even an answer to what it has just been sent. */
export async function inStep(atHub: Client, inCloud: Client) {
  const waiting = async () => {
    const [{ online, pending, copying }, { linked }] = [
      await atHub.get('/cloud/status'),
      await inCloud.get('/hubs'),
    ];
    const again = await atHub.get('/cloud/status');
    return [online, pending, copying, linked.waitingForHub, linked.copying, again.pending];
  };
  // Some tests send thousands of changes.
  await expect.poll(waiting, { timeout: 60_000 }).toEqual([true, 0, null, 0, null, 0]);
}

/** Every record that syncs, by table. The owner's password is left out: each end may keep its own. */
export async function recordsOf(database: Database, tenantId: string) {
  const db = database.reader(tenantId);
  const { ownerId } = await db.tenant();
  const records: Record<string, Json[]> = {};
  for (const [table, kind] of Object.entries(TABLE_KINDS)) {
    if (kind === 'local') continue;
    const rows = await db.findAll(table as TableName, {}, 'id');
    const plain: Json[] = JSON.parse(JSON.stringify(rows).replaceAll(`/${tenantId}.`, '/'));
    records[table] = plain
      .map((row) => ({ ...row, tenantId: null, ...(row.id === ownerId && { passwordHash: null }) }))
      .sort((a, b) => (a.id < b.id ? -1 : 1));
  }
  return records;
}

export const tenantOf = (client: Client) => /=([\w-]+)\./.exec(client.cookie)?.[1] ?? '';

/** Waits until the two are in step, then holds every record of one against the other's. */
export async function expectEqualEnds(
  hub: { database: Database },
  atHub: Client,
  cloud: { database: Database },
  inCloud: Client,
) {
  await inStep(atHub, inCloud);
  const records = await recordsOf(hub.database, tenantOf(atHub));
  expect(await recordsOf(cloud.database, tenantOf(inCloud))).toEqual(records);
  return records;
}

/** The cafe's hub, linked to a new cloud account and in step with it. */
export async function openLinkedCafe(given: { cloud?: TestCloud; file?: string; at?: number } = {}) {
  const cloud = given.cloud ?? (await startCloud());
  const { owner: atHub, ...cafe } = await openCafe({}, { ...onSqlite(given.file), at: given.at });
  const inCloud = await cloud.register();
  const internet = await link(atHub, inCloud);
  await inStep(atHub, inCloud);
  return {
    ...cafe,
    cloud,
    atHub,
    inCloud,
    internet,
    inStep: () => inStep(atHub, inCloud),
    expectEqual: () => expectEqualEnds(cafe.hub, atHub, cloud, inCloud),
  };
}

/** A new hub, filled from a cloud account, with its owner signed in. */
export async function linkEmptyHub(inCloud: Owner, credentials = OWNER) {
  const hub = await startHub(onSqlite());
  const internet = await link(new Client(hub.url), inCloud);
  await expect.poll(async () => (await new Client(hub.url).get('/auth/setup')).filling).toBe(false);
  return { hub, internet, atHub: await signIn(hub.url, credentials) };
}

export async function conflictsAt(client: Client): Promise<string[]> {
  const conflicts: Json[] = await client.get('/sync/conflicts');
  return conflicts.map(({ message }) => message);
}
