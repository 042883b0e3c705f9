import { hashPassword } from '#core/auth/passwords.ts';
import type { Api } from '#core/http/api.ts';
import { usersApi } from '#shared/api/users.ts';
import { addUser, deleteUser, listUsers, resetPassword, updateUser, type Hashed } from './staff.ts';

async function hashed<Input extends { password: string }>({
  password,
  ...rest
}: Input): Promise<Hashed<Input>> {
  return { ...rest, passwordHash: await hashPassword(password) };
}

export function userRoutes(api: Api): void {
  api.read(usersApi.list, ({ db }) => listUsers(db));
  api.preparedCommand(usersApi.add, hashed, addUser);
  api.command(usersApi.update, updateUser);
  api.preparedCommand(usersApi.resetPassword, hashed, resetPassword);
  api.command(usersApi.remove, (context, { username }) => deleteUser(context, username));
}
