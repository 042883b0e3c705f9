import { LRUCache } from 'lru-cache';
import { passwordFits, stretch } from '#core/auth/passwords.ts';
import { wrongCredentials } from '#core/auth/sessions.ts';
import { Throttle } from '#core/auth/throttle.ts';
import type { Database } from '#core/db/database.ts';
import type { Member } from '#core/db/directory.ts';
import type { Received } from '#shared/api/endpoint.ts';
import type { RestaurantChoice, sessionApi } from '#shared/api/session.ts';
import { Refusal } from '#shared/refusal.ts';
import { readStore } from '../settings/store.ts';

type Credentials = Received<typeof sessionApi.signIn>;

// Both counts are per address, so a guest guessing on the Wi-Fi locks out no one but themselves.
const WRONG_GUESSES_AT_ONE_USER = 10;
const WRONG_GUESSES_AT_ANY_USER = 50;
// Each costs a hash. Any further account is reached by naming its restaurant.
const ACCOUNTS_TRIED = 8;
const REMEMBERED_PASSWORDS = 10_000;

/** Checks usernames and passwords, and slows down whoever keeps getting them wrong. */
export class Doorman {
  private readonly database: Database;
  private readonly byUser: Throttle;
  private readonly byAddress: Throttle;
  private readonly provedHashes = new LRUCache<string, true>({ max: REMEMBERED_PASSWORDS });

  constructor(database: Database) {
    this.database = database;
    this.byUser = new Throttle(WRONG_GUESSES_AT_ONE_USER, database.clock);
    this.byAddress = new Throttle(WRONG_GUESSES_AT_ANY_USER, database.clock);
  }

  async recognise(credentials: Credentials, address: string): Promise<Member> {
    if (await this.database.directory.isBeingFilled())
      throw new Refusal(
        409,
        'The restaurant is still being copied from the cloud. Please sign in when that is done.',
      );
    const { username, password, restaurant } = credentials;
    const fitting: Member[] = [];
    const guess = async (): Promise<true | null> => {
      const users = await this.database.directory.usersNamed(
        username,
        ACCOUNTS_TRIED,
        restaurant ?? undefined,
      );
      // An unknown name takes as long as a wrong password, so the wait tells nothing.
      if (users.length === 0) await stretch(password, username);
      for (const user of users) if (await passwordFits(password, user.passwordHash)) fitting.push(user);
      return this.isNoGuess(users, fitting) || null;
    };
    await this.byAddress.attempt(address, () => this.byUser.attempt(`${address} ${username}`, guess));

    const [user, another] = fitting;
    if (!user) throw wrongCredentials();
    if (another) throw new Refusal(409, 'Please choose a restaurant.', await this.choiceAmong(fitting));
    return user;
  }

  /**
   * A password that fits one account and not another was a wrong guess at the other, or anyone could guess for
   * free from a namesake in a restaurant of their own. Only its first use counts, so a namesake locks out nobody.
   */
  private isNoGuess(tried: Member[], fitting: Member[]): boolean {
    if (fitting.length === 0) return false;
    if (fitting.length === tried.length) return true;
    const wasProved = fitting.every(({ passwordHash }) => this.provedHashes.get(passwordHash));
    for (const { passwordHash } of fitting) this.provedHashes.set(passwordHash, true);
    return wasProved;
  }

  private async choiceAmong(users: Member[]): Promise<RestaurantChoice> {
    const restaurants = users.map(async ({ tenantId, role }) => {
      const { storeName, address } = await readStore(this.database.reader(tenantId));
      return { id: tenantId, name: storeName, address, role };
    });
    return { restaurants: await Promise.all(restaurants) };
  }
}
