import { passwordFits, stretch } from '#core/auth/passwords.ts';
import { Throttle } from '#core/auth/throttle.ts';
import type { Database } from '#core/db/database.ts';
import type { UserRow } from '#core/db/tables.ts';
import type { Received } from '#shared/api/endpoint.ts';
import type { sessionApi } from '#shared/api/session.ts';
import { Refusal } from '#shared/refusal.ts';

type Credentials = Received<typeof sessionApi.signIn>;
type Member = UserRow & { tenantId: string };

// Both counts are per address, so a guest guessing on the Wi-Fi locks out no one but themselves.
const WRONG_GUESSES_AT_ONE_USER = 10;
const WRONG_GUESSES_AT_ANY_USER = 50;

/** Checks usernames and passwords, and slows down whoever keeps getting them wrong. */
export class Doorman {
  private readonly database: Database;
  private readonly byUser: Throttle;
  private readonly byAddress: Throttle;

  constructor(database: Database) {
    this.database = database;
    this.byUser = new Throttle(WRONG_GUESSES_AT_ONE_USER, database.clock);
    this.byAddress = new Throttle(WRONG_GUESSES_AT_ANY_USER, database.clock);
  }

  async recognise(credentials: Credentials, address: string): Promise<Member> {
    const user = await this.byAddress.attempt(address, () =>
      this.byUser.attempt(`${address} ${credentials.username}`, () => this.userWith(credentials)),
    );
    if (!user) throw new Refusal(401, 'Username or password is incorrect!');
    return user;
  }

  private async userWith({ username, password }: Credentials): Promise<Member | null> {
    const users = await this.database.usersNamed(username);
    // An unknown name takes as long as a wrong password, so the wait tells nothing.
    if (users.length === 0) await stretch(password, username);
    for (const user of users) if (await passwordFits(password, user.passwordHash)) return user;
    return null;
  }
}
