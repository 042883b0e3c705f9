import type { Reader } from '#core/db/reader.ts';
import type { DeliveryRow } from '#core/db/tables.ts';
import { newId, type Writer } from '#core/db/writer.ts';
import type { Added, Done, Received, ReplyOf } from '#shared/api/endpoint.ts';
import type { WebhookEvent, webhooksApi } from '#shared/api/webhooks.ts';
import { Refusal } from '#shared/refusal.ts';
import { receiverOf } from './settings.ts';

async function queue(
  db: Writer,
  about: Pick<DeliveryRow, 'event' | 'subjectId' | 'reference'>,
): Promise<string> {
  const id = newId();
  await db.insert('deliveries', {
    id,
    ...about,
    state: 'waiting',
    attempts: 0,
    lastAnswer: null,
    createdAt: db.now,
    dueAt: db.now,
    finishedAt: null,
  });
  return id;
}

/** Only commands call this, and sync runs none. So of a linked hub and cloud, only the end where it happened sends. */
export async function announce(
  db: Writer,
  event: WebhookEvent,
  subjectId: string,
  reference: string | null = null,
): Promise<void> {
  if (await receiverOf(db, event)) await queue(db, { event, subjectId, reference });
}

async function checkHasAddress(db: Reader, event: WebhookEvent): Promise<void> {
  if (!(await receiverOf(db, event))) throw new Refusal(409, 'This webhook has no address. Save one first.');
}

export async function sendTest(db: Writer, event: WebhookEvent): Promise<Added> {
  await checkHasAddress(db, event);
  const id = await queue(db, { event, subjectId: null, reference: null });
  return { message: 'Test on its way. Its answer will show under Deliveries.', id };
}

export async function sendAgain(db: Writer, id: string): Promise<Done> {
  const delivery = await db.find('deliveries', id);
  if (!delivery) throw new Refusal(404, 'Delivery not found. Finished ones are kept for 7 days.');
  await checkHasAddress(db, delivery.event);
  if (delivery.state !== 'sending')
    await db.update('deliveries', id, { state: 'waiting', dueAt: db.now, finishedAt: null });
  return { message: 'On its way.' };
}

export async function listDeliveries(
  db: Reader,
  { page, perPage }: Received<typeof webhooksApi.deliveries>,
): Promise<ReplyOf<typeof webhooksApi.deliveries>> {
  const rows = await db
    .selectFrom('deliveries')
    .selectAll()
    .orderBy('id', 'desc')
    .limit(perPage + 1)
    .offset((page - 1) * perPage)
    .execute();
  return {
    deliveries: rows.slice(0, perPage).map((row) => ({
      ...row,
      isTest: row.subjectId === null,
      nextAttemptAt: row.state === 'waiting' ? row.dueAt : null,
    })),
    hasNext: rows.length > perPage,
  };
}
