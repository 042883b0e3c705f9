import { randomBytes } from 'node:crypto';
import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import type { Writer } from '#core/db/writer.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import {
  SECRET_PREFIX,
  WEBHOOK_EVENTS,
  type WebhookEvent,
  type webhooksApi,
  type WebhookSettings,
} from '#shared/api/webhooks.ts';

const SECRET_ID = 'secret';

const SETTINGS: Derived<WebhookSettings> = {
  from: ['webhooks', 'webhookSecrets'],
  async read(db) {
    const rows = await db.findAll('webhooks', {}, 'id');
    return {
      webhooks: WEBHOOK_EVENTS.map((event) => ({
        event,
        url: rows.find(({ id }) => id === event)?.url ?? null,
      })),
      secret: (await db.find('webhookSecrets', SECRET_ID))?.secret ?? null,
    };
  },
};

export function readWebhooks(db: Reader): Promise<WebhookSettings> {
  return db.recall(SETTINGS);
}

export interface Receiver {
  url: string;
  secret: string;
}

/** Null while the event has no address. It is remembered, so a sale makes no query for it. */
export async function receiverOf(db: Reader, event: WebhookEvent): Promise<Receiver | null> {
  const { webhooks, secret } = await readWebhooks(db);
  const url = webhooks.find((webhook) => webhook.event === event)?.url;
  return url && secret ? { url, secret } : null;
}

export async function renewSecret(db: Writer): Promise<Done> {
  const secret = SECRET_PREFIX + randomBytes(32).toString('base64');
  if ((await readWebhooks(db)).secret) await db.update('webhookSecrets', SECRET_ID, { secret });
  else await db.insert('webhookSecrets', { id: SECRET_ID, secret });
  return { message: 'Secret renewed.' };
}

export async function setAddress(
  db: Writer,
  { event, url }: Received<typeof webhooksApi.update>,
): Promise<Done> {
  if (url && !(await readWebhooks(db)).secret) await renewSecret(db);
  if (await db.find('webhooks', event)) await db.update('webhooks', event, { url });
  else if (url) await db.insert('webhooks', { id: event, url });
  return { message: url ? 'Webhook saved.' : 'Webhook switched off.' };
}
