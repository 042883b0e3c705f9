import { hashPassword } from '#core/auth/passwords.ts';
import type { Server } from '#core/server.ts';
import { foundRestaurant } from '#restaurant/accounts/found-restaurant.ts';
import { readOwner } from '#restaurant/users/owner.ts';
import { signUpApi } from '#shared/api/sign-up.ts';

export function registerRoutes({ api, database }: Server): void {
  api.direct(signUpApi.status, () =>
    Promise.resolve({ needsSetup: false, needsCode: false, role: 'cloud' as const, filling: false }),
  );
  api.direct(signUpApi.signUp, async (_exchange, asked) => {
    const passwordHash = await hashPassword(asked.password);
    return database.found(async (db) => {
      const done = await foundRestaurant(db, { ...asked, passwordHash });
      await db.updateTenant({ ownerId: (await readOwner(db)).id });
      return done;
    });
  });
}
