import { passwordFits } from '#core/auth/passwords.ts';
import type { PinGuesses } from '#core/auth/pin-guesses.ts';
import { forbidden, type Caller } from '#core/auth/sessions.ts';
import type { Database } from '#core/db/database.ts';
import { ifThereIsRoom } from '#core/disk-full.ts';
import { readStore } from '#restaurant/settings/store.ts';
import { maySell } from '#shared/access/pin.ts';
import { isManager, mayAccess } from '#shared/access/scopes.ts';
import type { Done, Endpoint, Received } from '#shared/api/endpoint.ts';
import type { LockStatus, tillLockApi } from '#shared/api/pins.ts';
import { Refusal } from '#shared/refusal.ts';
import { LOCK_CALLS, OPEN_CALLS } from './open-calls.ts';
import { Roster, type PinHolder } from './roster.ts';

export const isPairedTill = ({ screen }: Caller): boolean => screen?.role === 'pos';

/** Who is at each paired till. It is kept with the till's session, and so outlasts a restart. */
export class TillLocks {
  /** By session, what the disk had no room for. A full disk must neither hold a till shut nor leave it open. */
  private readonly unsaved = new Map<string, string | null>();
  private readonly database: Database;
  private readonly roster: Roster;
  private readonly guesses: PinGuesses;
  private readonly onLeft: (till: Caller) => void;

  constructor(database: Database, guesses: PinGuesses, onLeft: (till: Caller) => void) {
    this.database = database;
    this.roster = new Roster(database);
    this.guesses = guesses;
    this.onLeft = onLeft;
  }

  /** Puts whoever is at a till in its place, for a call that the till itself has already been allowed. */
  async actorFor(caller: Caller, endpoint: Endpoint): Promise<Caller> {
    if (!isPairedTill(caller)) {
      if (LOCK_CALLS.has(endpoint)) throw new Refusal(403, 'PINs work on a paired till only.');
      return caller;
    }
    if (OPEN_CALLS.has(endpoint)) return caller;
    const holders = await this.roster.of(caller.tenantId);
    if (holders.length === 0) return caller;
    const user = this.holderAt(caller, holders)?.user;
    if (!user) throw new Refusal(403, 'This till is locked. Enter your PIN first.', { locked: true });
    if (!mayAccess(user, endpoint.access)) throw forbidden(endpoint.access);
    return { ...caller, user };
  }

  async status(till: Caller): Promise<LockStatus> {
    const holders = await this.roster.of(till.tenantId);
    return {
      staff: holders.map(({ user, pin }) => ({
        id: user.id,
        name: user.name,
        maySell: maySell(user),
        isManager: isManager(user),
        pinDigits: pin.digits,
      })),
      atTill: this.holderAt(till, holders)?.user.id ?? null,
      tillLock: (await readStore(this.database.reader(till.tenantId))).tillLock,
    };
  }

  async unlock(till: Caller, { userId, pin }: Received<typeof tillLockApi.unlock>): Promise<Done> {
    const holder = (await this.roster.of(till.tenantId)).find(({ user }) => user.id === userId);
    if (!holder) throw new Refusal(404, 'That person has no PIN for the tills.');
    const fits = (): Promise<boolean> => passwordFits(pin, holder.pin.hash);
    // Not 401 or 403, which tell a screen that its session is in doubt.
    if (!(await this.guesses.attempt(holder.pinId, till.sessionId, fits)))
      throw new Refusal(400, 'Wrong PIN. Try again.');
    await this.handOver(till, holder.pinId);
    return { message: `${holder.user.name} is at the till.` };
  }

  async lock(till: Caller): Promise<Done> {
    await this.handOver(till, null);
    return { message: 'The till is locked.' };
  }

  private pinIdAt({ sessionId, unlockedWith }: Caller): string | null {
    const unsaved = this.unsaved.get(sessionId);
    return unsaved === undefined ? unlockedWith : unsaved;
  }

  private holderAt(till: Caller, holders: readonly PinHolder[]): PinHolder | undefined {
    const pinId = this.pinIdAt(till);
    return holders.find((holder) => holder.pinId === pinId);
  }

  private async handOver(till: Caller, unlockedWith: string | null): Promise<void> {
    const { tenantId, sessionId } = till;
    let before = this.pinIdAt(till);
    const saving = this.database.write(tenantId, async (db) => {
      // The till may have changed hands, or been removed, while the PIN was being checked.
      const session = await db.find('sessions', sessionId);
      before ??= session?.unlockedWith ?? null;
      if (session) await db.update('sessions', sessionId, { unlockedWith });
    });
    if ((await ifThereIsRoom(saving)) === null) this.unsaved.set(sessionId, unlockedWith);
    else this.unsaved.delete(sessionId);
    if (before !== null) this.onLeft(till);
  }
}
