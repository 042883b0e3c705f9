import { epochAfter } from '#core/db/fresh-start.ts';
import type { HubRow } from '#core/db/tables.ts';
import type { Writer } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { SCOPES } from '#shared/access/scopes.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { Refusal } from '#shared/refusal.ts';
import { keepAcknowledged, takeOverSales } from '#sync/joining.ts';
import { voidLinkCodes } from './link-codes.ts';

async function hubWithId(db: Writer, id: string): Promise<HubRow> {
  const hub = await db.find('hubs', id);
  if (!hub) throw new Refusal(404, 'Hub not found.');
  return hub;
}

async function retire(db: Writer, hub: HubRow, standing: 'unlinked' | 'revoked'): Promise<void> {
  await db.update('hubs', hub.id, { standing, retiredAt: hub.retiredAt ?? db.now });
  if (hub.standing !== 'linked') return;
  await db.updateTenant({ epoch: epochAfter(db.now, [(await db.tenant()).epoch, hub.epoch]) });
  await takeOverSales(db);
  await keepAcknowledged(db, null);
}

export async function unlinkHub({ db }: CommandContext, id: string): Promise<Done> {
  const hub = await hubWithId(db, id);
  if (hub.standing !== 'linked') throw new Refusal(409, `${hub.name} is already ${hub.standing}.`);
  await retire(db, hub, 'unlinked');
  return { message: `${hub.name} is unlinked. The cloud takes orders again.` };
}

/** Whoever had the hub could have made users. None stays signed in, and none stays beyond the owner's reach. */
async function changeTheLocks({ db, user: owner, sessionId }: CommandContext): Promise<void> {
  await voidLinkCodes(db);
  for (const { id } of await db.findAll('sessions', {}, 'id'))
    if (id !== sessionId) await db.delete('sessions', id);
  for (const { id } of await db.findAll('users', { role: 'admin' }, 'id'))
    if (id !== owner.id) await db.update('users', id, { role: 'user', scopes: [...SCOPES] });
}

export async function revokeHub(context: CommandContext, id: string): Promise<Done> {
  const hub = await hubWithId(context.db, id);
  if (hub.standing === 'revoked') throw new Refusal(409, `${hub.name} is already revoked.`);
  await retire(context.db, hub, 'revoked');
  await changeTheLocks(context);
  return { message: `${hub.name} is revoked. Look through Users, and give staff new passwords and PINs.` };
}
