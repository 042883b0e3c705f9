import { endSessionsOf } from '#core/auth/sessions.ts';
import type { Reader } from '#core/db/reader.ts';
import type { UserRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { whyNotDelete, whyNotEdit, whyNotGrant } from '#shared/access/staff.ts';
import type { Added, Done, Received } from '#shared/api/endpoint.ts';
import type { User, usersApi } from '#shared/api/users.ts';
import { Refusal } from '#shared/refusal.ts';
import { userView } from '../accounts/user-view.ts';

export type Hashed<Input> = Omit<Input, 'password'> & { passwordHash: string };

export const NO_WAY_IN = { passwordHash: '', pin: null };

function findUser(db: Reader, username: string): Promise<UserRow | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('username', '=', username.toLowerCase())
    .where('archivedAt', 'is', null)
    .executeTakeFirst();
}

async function userNamed(db: Reader, username: string): Promise<UserRow> {
  const user = await findUser(db, username);
  if (!user || user.screenRole) throw new Refusal(404, `There is no user ${username}.`);
  return user;
}

function forbid(reason: string | null): void {
  if (reason !== null) throw new Refusal(403, reason);
}

export async function editableUser({ db, user: editor }: CommandContext, username: string): Promise<UserRow> {
  const user = await userNamed(db, username);
  forbid(whyNotEdit(editor, user));
  return user;
}

export async function listUsers(db: Reader): Promise<User[]> {
  const users = await db
    .selectFrom('users')
    .selectAll()
    .where('archivedAt', 'is', null)
    .where('screenRole', 'is', null)
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
  return users.map((user) => ({
    ...userView(user),
    phone: user.phone,
    email: user.email,
    hasPin: user.pin !== null,
  }));
}

export async function addUser(
  { db, user: editor }: CommandContext,
  asked: Hashed<Received<typeof usersApi.add>>,
): Promise<Added> {
  const { username, name, passwordHash, designation = null, phone = null, email = null } = asked;
  const scopes = asked.userScopes ?? [];
  forbid(whyNotGrant(editor, { designation, scopes }));
  if (await findUser(db, username)) throw new Refusal(409, `There is already a user ${username}.`);
  const id = newId();
  await db.insert('users', {
    id,
    username,
    name,
    role: 'user',
    screenRole: null,
    designation,
    scopes,
    phone,
    email,
    photo: null,
    passwordHash,
    pin: null,
    createdAt: db.now,
    archivedAt: null,
    mergedInto: null,
  });
  return { message: 'User added.', id };
}

export async function updateUser(
  { db, user: editor }: CommandContext,
  asked: Received<typeof usersApi.update>,
): Promise<Done> {
  const user = await userNamed(db, asked.username);
  const { name, phone, email, designation = user.designation } = asked;
  const scopes = asked.userScopes ?? user.scopes;
  forbid(whyNotEdit(editor, user) ?? whyNotGrant(editor, { designation, scopes }));
  await db.update('users', user.id, { name, phone, email, designation, scopes });
  return { message: 'User updated.' };
}

export async function resetPassword(
  context: CommandContext,
  { username, passwordHash }: Hashed<Received<typeof usersApi.resetPassword>>,
): Promise<Done> {
  const { db, sessionId } = context;
  const user = await editableUser(context, username);
  await db.update('users', user.id, { passwordHash });
  await endSessionsOf(db, user.id, sessionId);
  return { message: 'Password updated.' };
}

export async function deleteUser({ db, user: editor }: CommandContext, username: string): Promise<Done> {
  const user = await userNamed(db, username);
  forbid(whyNotDelete(editor, user));
  // The row outlives the account, since sales name it. The password and the PIN have no reason to.
  await db.update('users', user.id, { archivedAt: db.now, ...NO_WAY_IN });
  await endSessionsOf(db, user.id);
  return { message: 'User deleted.' };
}
