import type { UserRow } from '#core/db/tables.ts';
import { SCOPES } from '#shared/access/scopes.ts';
import type { SignedInUser } from '#shared/api/session.ts';

export function userView({
  username,
  name,
  role,
  designation,
  photo,
  scopes,
}: UserRow): Omit<SignedInUser, 'tenantId'> {
  return { username, name, role, designation, photo, scope: role === 'admin' ? [...SCOPES] : scopes };
}

export function signedInUser(user: UserRow, tenantId: string): SignedInUser {
  return { ...userView(user), tenantId, userId: user.id };
}
