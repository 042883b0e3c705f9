import type { CommandContext } from '#core/http/api.ts';
import type { OfflineSale } from '#shared/api/offline-sales.ts';

/** One sale being handed in. Nothing that has changed since refuses it: each such thing is noted for a manager. */
export interface Replay {
  context: CommandContext;
  sale: OfflineSale;
  differences: string[];
}

/** A till's clock is only a guess, but the sale lies between its last contact and now. */
export async function timeOf({ context: { db }, sale }: Replay, guess: number): Promise<number> {
  const { createdAt } = await db.tenant();
  return Math.min(Math.max(guess, sale.lastContactAt, createdAt), db.now);
}

/** Credits what follows to whoever did it at the till, even if they have since left. */
export async function actingAs({ context, differences }: Replay, userId: string): Promise<CommandContext> {
  const user = await context.db.find('users', userId);
  if (!user) differences.push(`Rung by someone the hub does not know, so credited to ${context.user.name}.`);
  return { ...context, user: user ?? context.user };
}
