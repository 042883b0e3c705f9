import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { hashPassword } from '#core/auth/passwords.ts';
import { CannotStart } from '#core/cannot-start.ts';
import { DATABASE_FILE, FolderInUse, openDataFolder, type DataFolder } from '#lan/data-folder.ts';
import { resetOwnerPassword } from '#restaurant/users/owner-password.ts';
import { newPassword } from '#shared/api/sign-up.ts';

export interface ResetOptions {
  data: string;
  passwordStdin?: boolean;
}

/** 80 bits, in groups that are easy to read out and type. */
function randomPassword(): string {
  return Array.from({ length: 5 }, () => randomBytes(2).toString('hex')).join('-');
}

async function firstLineOfInput(): Promise<string> {
  for await (const line of createInterface({ input: process.stdin })) return line;
  return '';
}

async function passwordFromInput(): Promise<string> {
  const given = newPassword('Standard input held no password.').safeParse(await firstLineOfInput());
  if (!given.success) throw new CannotStart(given.error.issues[0]?.message);
  return given.data;
}

function noRestaurantIn(folder: string): CannotStart {
  return new CannotStart(`There is no restaurant in ${resolve(folder)}. Name the hub's folder with --data.`);
}

// A running hub must stay its database's only writer, or it would neither close the old sockets nor know of the change.
async function openStoppedHub(folder: string): Promise<DataFolder> {
  if (!existsSync(join(folder, DATABASE_FILE))) throw noRestaurantIn(folder);
  try {
    return await openDataFolder(folder);
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw error;
    throw new CannotStart(
      `The hub is running on ${resolve(folder)}, so nothing was changed. Stop it, run this again, then start it.`,
    );
  }
}

export async function resetPassword({ data, passwordStdin }: ResetOptions): Promise<void> {
  const password = passwordStdin ? await passwordFromInput() : randomPassword();
  const passwordHash = await hashPassword(password);
  const { database, close } = await openStoppedHub(data);
  try {
    const [tenantId] = await database.tenantIds();
    if (!tenantId) throw noRestaurantIn(data);
    const username = await database.write(tenantId, (db) => resetOwnerPassword(db, passwordHash));
    console.log("The owner's password is reset, and the owner is signed out on every device.\n");
    console.log(`  Username: ${username}`);
    if (!passwordStdin) console.log(`  Password: ${password}`);
  } finally {
    await close();
  }
}
