import type { Database } from '#core/db/database.ts';
import type { DeliveryRow } from '#core/db/tables.ts';
import type { Patch, Writer } from '#core/db/writer.ts';
import type { WebhookEvent } from '#shared/api/webhooks.ts';
import { MINUTE_MS } from '#shared/time/wall-time.ts';
import { formFields, type Fields } from './fields.ts';
import type { Outcome } from './post.ts';
import { receiverOf, type Receiver } from './settings.ts';

export const PATIENCE_MS = 15_000;
/** After this, the server that claimed a delivery is taken to have died. */
const CLAIM_MS = 4 * PATIENCE_MS;
/** After each failure. Together, about a day. */
const WAITS_MS = [10_000, ...[1, 5, 15, 30, 60, 120, 240, 480, 480].map((minutes) => minutes * MINUTE_MS)];
/** Nothing is due further off, unless the clock has been put back. */
const HORIZON_MS = 2 * Math.max(...WAITS_MS);

export interface Claim extends Receiver {
  delivery: DeliveryRow;
  fields: Fields;
}

function finished(db: Writer, state: DeliveryRow['state']): Patch<'deliveries'> {
  return { state, dueAt: null, finishedAt: db.now };
}

export function restaurantsWithDue(database: Database): Promise<{ id: string }[]> {
  const now = database.clock();
  return database.acrossRestaurants
    .selectFrom('deliveries')
    .select('tenantId as id')
    .distinct()
    .where('dueAt', 'is not', null)
    .where((eb) => eb('dueAt', '<=', now).or('dueAt', '>', now + HORIZON_MS))
    .execute();
}

/** Takes up to `room` of an event's due deliveries. The transaction locks the restaurant, so no two nodes take the same. */
export async function claimDue(db: Writer, event: WebhookEvent, room: number): Promise<Claim[]> {
  const due = await db
    .selectFrom('deliveries')
    .selectAll()
    .where('event', '=', event)
    .where('dueAt', 'is not', null)
    .where((eb) => eb('dueAt', '<=', db.now).or('dueAt', '>', db.now + HORIZON_MS))
    .orderBy('dueAt')
    .limit(room)
    .execute();
  const receiver = await receiverOf(db, event);
  const claims: Claim[] = [];
  for (const delivery of due) {
    const fields = receiver && (await formFields(db, delivery));
    if (receiver && fields) {
      const claimed = { state: 'sending', dueAt: db.now + CLAIM_MS } as const;
      await db.update('deliveries', delivery.id, claimed);
      claims.push({ ...receiver, fields, delivery: { ...delivery, ...claimed } });
    } else {
      const lastAnswer = receiver ? 'What it was about has been deleted.' : 'The webhook was switched off.';
      await db.update('deliveries', delivery.id, { ...finished(db, 'withdrawn'), lastAnswer });
    }
  }
  return claims;
}

export async function recordAttempt(db: Writer, claimed: DeliveryRow, outcome: Outcome): Promise<void> {
  const { id, dueAt, attempts, subjectId } = claimed;
  // It may have been cleared meanwhile, or taken over.
  if ((await db.find('deliveries', id))?.dueAt !== dueAt) return;
  const { verdict, answer, excerpt } = outcome;
  const isTest = subjectId === null;
  const wait = verdict === 'tryAgain' && !isTest ? WAITS_MS[attempts] : undefined;
  await db.update('deliveries', id, {
    attempts: attempts + 1,
    // A reply may repeat what it was sent, so only a test's is kept.
    lastAnswer: isTest && excerpt ? `${answer}: ${excerpt}` : answer,
    ...(wait === undefined
      ? finished(db, verdict === 'delivered' ? 'delivered' : 'failed')
      : { state: 'waiting', dueAt: db.now + wait }),
  });
}
