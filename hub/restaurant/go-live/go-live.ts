import { randomBytes } from 'node:crypto';
import type { Database } from '#core/db/database.ts';
import type { Reader } from '#core/db/reader.ts';
import type { UserRow } from '#core/db/tables.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import { confirmationFor, confirms, type goLiveApi } from '#shared/api/go-live.ts';
import { Refusal } from '#shared/refusal.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { readStore, STORE_ID } from '../settings/store.ts';
import { clearPracticeSales } from './clear-sales.ts';
import { removeSampleData } from './remove-sample.ts';
import { ordersSoFar } from './status.ts';

type Asked = Received<typeof goLiveApi.goLive>;
type BackedUp = Asked & { backup: string | null };

async function checkConfirmation(db: Reader, { sales, confirmation }: Asked): Promise<void> {
  if (sales === 'keep') return;
  const { orders } = await ordersSoFar(db);
  if (!confirms(confirmation, orders))
    throw new Refusal(400, `Nothing was changed. To clear the sales, type: ${confirmationFor(orders)}`);
}

export async function backUpFirst(
  database: Database,
  { tenantId, user }: { tenantId: string; user: UserRow },
  asked: Asked,
): Promise<BackedUp> {
  if (user.role !== 'admin') throw new Refusal(403, "Only the restaurant's admin can go live.");
  const db = database.reader(tenantId);
  const store = await readStore(db);
  // A repeat is left to the transaction, which may hold the first reply to it.
  if (store.wentLiveAt !== null || !database.backUp) return { ...asked, backup: null };
  await checkConfirmation(db, asked);
  // Random, so that the second of two attempts at once cannot write over the copy that has the sales.
  const label = `before-go-live-${businessDayOf(db.now, store)}-${randomBytes(3).toString('hex')}`;
  try {
    return { ...asked, backup: await database.backUp(label) };
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new Refusal(409, `The backup failed, so nothing was changed: ${cause}`);
  }
}

export async function goLive(context: CommandContext, asked: BackedUp): Promise<Done> {
  const { db } = context;
  if ((await readStore(db)).wentLiveAt !== null) throw new Refusal(409, 'This restaurant is already live.');
  // Again, since an order rung while the backup ran may not be in it.
  await checkConfirmation(db, asked);
  if (asked.sales === 'clear') await clearPracticeSales(db);
  if (asked.removeSample) await removeSampleData(context);
  await db.update('store', STORE_ID, { wentLiveAt: db.now, goLiveBackup: asked.backup });
  return { message: 'Your restaurant is live.' };
}
