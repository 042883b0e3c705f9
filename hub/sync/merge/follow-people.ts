import { endSessionsOf } from '#core/auth/sessions.ts';
import type { Writer } from '#core/db/writer.ts';
import { nextVersion } from '#restaurant/orders/revision.ts';
import type { Twinning } from './twins.ts';
import type { Worktop } from './worktop.ts';

async function moveHistory(db: Writer, from: string, customerId: string): Promise<void> {
  const theirs = { customerId: from };
  for (const { id } of await db.findAll('reservations', theirs, 'id'))
    await db.update('reservations', id, { customerId });
  // Sales are moved by the end that keeps them.
  if ((await db.tenant()).notSelling) return;
  for (const order of await db.findAll('orders', theirs, 'id'))
    await db.update('orders', order.id, { customerId, ...(await nextVersion(db, order)) });
  for (const { id } of await db.findAll('invoices', theirs, 'id'))
    await db.update('invoices', id, { customerId });
}

/** The visits and bookings of a customer who was entered twice go to the record that was kept. */
export async function followMergedCustomers(worktop: Worktop): Promise<void> {
  const { db } = worktop;
  const referring = [...worktop.all('orders'), ...worktop.all('invoices'), ...worktop.all('reservations')];
  const ids = [
    ...worktop.all('customers').flatMap(({ rowId, now }) => (now?.mergedInto ? rowId : [])),
    ...referring.flatMap(({ now }) => now?.customerId ?? []),
  ];
  for (const { id, mergedInto } of await db.findEach('customers', ids)) {
    if (mergedInto) await moveHistory(db, id, mergedInto);
  }
}

/** A new password signs its user out here too. A user who was entered twice stays signed in, as the one kept. */
export async function followUsers(worktop: Worktop, { ownerId, isCloud }: Twinning): Promise<void> {
  const { db } = worktop;
  const users = worktop.all('users');
  const kept = new Set(users.map(({ now, lastSeen }) => lastSeen && now?.mergedInto));
  for (const { rowId, before, now } of users) {
    if (!before || !now || before.passwordHash === now.passwordHash || kept.has(rowId)) continue;
    const twin = now.mergedInto ? await db.find('users', now.mergedInto) : undefined;
    if (twin?.role !== before.role || (isCloud && twin.id === ownerId)) await endSessionsOf(db, rowId);
    else {
      for (const { id } of await db.findAll('sessions', { userId: rowId }, 'id'))
        await db.update('sessions', id, { userId: twin.id });
    }
  }
}
