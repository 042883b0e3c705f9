import type { Context } from '#core/http/api.ts';
import { mayAccess, SCREEN_SCOPES } from '#shared/access/scopes.ts';
import type { SupportContact } from '#shared/api/account.ts';
import { readStore } from '../settings/store.ts';
import { readOwner } from '../users/owner.ts';

/** How to reach whoever installed the server. */
export interface Installer {
  email?: string;
  phone?: string;
}

export async function supportContact(
  { db, user }: Context,
  { email, phone }: Installer,
): Promise<SupportContact> {
  if (email || phone) return { source: 'installer', email: email ?? null, phone: phone ?? null };
  const store = await readStore(db);
  // The owner's address is also their username, so a screen that guests can reach gets the store's.
  const owner = mayAccess(user, SCREEN_SCOPES.office) ? await readOwner(db) : null;
  return { source: 'restaurant', email: owner?.username ?? store.email, phone: store.phone };
}
