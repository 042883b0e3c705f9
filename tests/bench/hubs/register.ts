import { randomBytes } from 'node:crypto';
import { hashOf, openSession } from '#core/auth/sessions.ts';
import type { Database } from '#core/db/database.ts';
import { newId } from '#core/db/ids.ts';
import { foundRestaurant } from '#restaurant/accounts/found-restaurant.ts';
import { readOwner } from '#restaurant/users/owner.ts';
import { signUpApi } from '#shared/api/sign-up.ts';
import { Client } from '#tests/support/client.ts';
import { OWNER, STORE_NAME } from '#tests/support/owner.ts';

/** Writes a restaurant and its owner's session straight into the cloud's database, which spares two password hashes. */
export function register(database: Database, url: string, passwordHash: string) {
  const [id, secret] = [newId(), randomBytes(32).toString('base64url')];
  const asked = signUpApi.signUp.input.parse({
    biz_name: STORE_NAME,
    ...OWNER,
    username: `${id}@example.com`,
  });
  return database.found(async (db) => {
    await foundRestaurant(db, { ...asked, passwordHash });
    const { id: ownerId } = await readOwner(db);
    await db.updateTenant({ ownerId });
    await openSession(db, { id, secretHash: hashOf(secret), userAgent: '', ip: '127.0.0.1' }, ownerId);
    return Object.assign(new Client(url), { cookie: `servery_cloud=${db.tenantId}.${id}.${secret}` });
  });
}
