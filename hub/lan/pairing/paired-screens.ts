import type { Database } from '#core/db/database.ts';
import type { Reader } from '#core/db/reader.ts';
import type { UserRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import { noticeFrame, type Audience } from '#core/live/audience.ts';
import type { Screen } from '#core/live/screen.ts';
import { deviceName } from '#restaurant/accounts/devices.ts';
import type { Done, ReplyOf } from '#shared/api/endpoint.ts';
import type { PairedScreen, pairedScreensApi } from '#shared/api/paired-screens.ts';
import { Refusal } from '#shared/refusal.ts';

function socketsOf(audience: Audience, tenantId: string, id: string): Screen[] {
  return audience.screensOf(tenantId).filter(({ subscription }) => subscription.caller.screen?.id === id);
}

async function screenWithId(db: Reader, id: string): Promise<UserRow> {
  if (!(await db.find('pairedScreens', id))) throw new Refusal(404, 'That screen is no longer paired.');
  return db.get('users', id);
}

/** Oldest first. One whose session has lapsed, or was lost in a restore, is no longer paired. */
export async function listScreens(db: Reader, audience: Audience): Promise<PairedScreen[]> {
  const screens: PairedScreen[] = [];
  for (const { id, role, tillId, lastSeenAt } of await db.findAll('pairedScreens', {}, 'id')) {
    const session = await db.find('sessions', id);
    if (!session) continue;
    const online = socketsOf(audience, db.tenantId, id).length > 0;
    screens.push({
      id,
      name: (await db.get('users', id)).name,
      role,
      till: (await db.find('tills', tillId ?? '')) ?? null,
      online,
      lastSeenAt: online ? db.now : lastSeenAt,
      device: deviceName(session.userAgent),
    });
  }
  return screens;
}

export async function tillsToFollow(db: Reader): Promise<ReplyOf<typeof pairedScreensApi.tills>> {
  const names = new Map<string | null, string>();
  for (const { id, tillId } of await db.findAll('pairedScreens', { role: 'pos' }, 'id'))
    names.set(tillId, (await db.get('users', id)).name);
  const tills = await db.findAll('tills', {}, 'id');
  return tills.map((till) => ({ ...till, name: names.get(till.id) ?? null }));
}

export async function renameScreen(db: Writer, id: string, name: string): Promise<Done> {
  await screenWithId(db, id);
  await db.update('users', id, { name });
  return { message: 'Screen renamed.' };
}

export async function tellScreen(
  db: Reader,
  audience: Audience,
  id: string,
  type: 'identify' | 'reload',
): Promise<Done> {
  const { name } = await screenWithId(db, id);
  const sockets = socketsOf(audience, db.tenantId, id);
  if (sockets.length === 0) throw new Refusal(409, `${name} is not connected, so it cannot be reached.`);
  for (const socket of sockets) socket.send(noticeFrame({ type }));
  return {
    message: type === 'identify' ? `${name} is showing its name.` : `${name} reloads as soon as it is free.`,
  };
}

/** Its sockets close with the commit. Its user stays, archived, since sales may name it. */
export async function removeScreen(db: Writer, id: string): Promise<Done> {
  const { name } = await screenWithId(db, id);
  await db.delete('pairedScreens', id);
  await db.delete('sessions', id);
  await db.update('users', id, { archivedAt: db.now });
  return { message: `${name} is removed.` };
}

/** Stored, so that "last seen" outlasts a restart. */
export async function noteWhoIsOnline(
  database: Database,
  audience: Audience,
  tenantId: string,
): Promise<void> {
  const ids = new Set(
    audience.screensOf(tenantId).flatMap(({ subscription }) => subscription.caller.screen?.id ?? []),
  );
  if (ids.size === 0) return;
  await database.write(tenantId, async (db) => {
    for (const id of ids)
      if (await db.find('pairedScreens', id)) await db.update('pairedScreens', id, { lastSeenAt: db.now });
  });
}
