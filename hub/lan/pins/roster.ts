import { secretIdOf } from '#core/auth/pin-guesses.ts';
import type { Database } from '#core/db/database.ts';
import type { Reader } from '#core/db/reader.ts';
import type { StoredPin, UserRow } from '#core/db/tables.ts';
import { mayUseTill, tillsLock } from '#shared/access/pin.ts';

export interface PinHolder {
  user: UserRow;
  pin: StoredPin;
  /** Names this one PIN, so that whatever it opened closes when it is changed. */
  pinId: string;
}

async function readRoster(db: Reader): Promise<PinHolder[]> {
  const users = await db
    .selectFrom('users')
    .selectAll()
    .where('archivedAt', 'is', null)
    .where('pin', 'is not', null)
    .execute();
  if (!tillsLock(users)) return [];
  return users
    .filter(mayUseTill)
    .sort((a, b) => a.name.localeCompare(b.name))
    .flatMap((user) => (user.pin ? [{ user, pin: user.pin, pinId: secretIdOf(user.pin.hash) }] : []));
}

/** Who can unlock a till. Kept until a user changes, so that it costs an order no query. */
export class Roster {
  private readonly known = new Map<string, Promise<PinHolder[]>>();
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
    database.onCommit(({ db, writes }) => {
      if (writes.some(({ tableName }) => tableName === 'users')) this.known.delete(db.tenantId);
    });
  }

  /** By name. Empty where the tills have no lock. */
  of(tenantId: string): Promise<readonly PinHolder[]> {
    let holders = this.known.get(tenantId);
    if (!holders) {
      holders = readRoster(this.database.reader(tenantId));
      this.known.set(tenantId, holders);
      holders.catch(() => this.known.delete(tenantId));
    }
    return holders;
  }
}
