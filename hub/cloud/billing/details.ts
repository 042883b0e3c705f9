import type { Reader } from '#core/db/reader.ts';
import type { UserRow } from '#core/db/tables.ts';
import type { Subscription } from '#shared/api/billing.ts';
import { billingOf } from './biller.ts';
import { isOpen, NEVER_SUBSCRIBED } from './standing.ts';

// Long enough to meet the card's statement.
const DOUBLE_TOLD_FOR_MS = 45 * 24 * 60 * 60 * 1000;

export async function readSubscription(db: Reader, user: UserRow): Promise<Subscription> {
  const row = await billingOf(db);
  const { subscriptionId, standing, endsAt, renews, graceEndsAt } = row ?? NEVER_SUBSCRIBED;
  const told = { isActive: isOpen(row), subscriptionEnd: endsAt, standing, renews, graceEndsAt };
  if (user.role !== 'admin') return { ...told, subscriptionId: null, owner: null, doubled: null };

  const { ownerId } = await db.tenant();
  const owner = ownerId && (await db.find('users', ownerId));
  return {
    ...told,
    subscriptionId,
    owner: owner ? { name: owner.name, username: owner.username, isYou: owner.id === user.id } : null,
    doubled: row?.doubled && db.now < row.doubled.at + DOUBLE_TOLD_FOR_MS ? row.doubled : null,
  };
}
