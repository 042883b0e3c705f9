import { createHmac } from 'node:crypto';
import type { DeliveryRow } from '#core/db/tables.ts';
import { VERSION } from '#core/package-root.ts';
import { SECRET_PREFIX } from '#shared/api/webhooks.ts';
import type { Fields } from './fields.ts';

export interface Letter {
  headers: Record<string, string>;
  body: Buffer;
}

/** A form as a browser would post it, signed as the Standard Webhooks convention has it. */
export async function signedLetter(
  { id, event }: DeliveryRow,
  fields: Fields,
  secret: string,
  now: number,
): Promise<Letter> {
  const form = event === 'class.enquiry' ? new FormData() : new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  const encoded = new Response(form);
  const body = Buffer.from(await encoded.arrayBuffer());

  const timestamp = String(Math.floor(now / 1000));
  const signature = createHmac('sha256', Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64'))
    .update(`${id}.${timestamp}.`)
    .update(body)
    .digest('base64');
  return {
    body,
    headers: {
      ...Object.fromEntries(encoded.headers),
      'user-agent': `Servery/${VERSION}`,
      'webhook-id': id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${signature}`,
    },
  };
}
