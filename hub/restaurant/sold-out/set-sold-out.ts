import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { soldOutApi } from '#shared/api/sold-out.ts';
import { Refusal } from '#shared/refusal.ts';
import { menuItems } from '../menu/lists.ts';

type Asked = Received<typeof soldOutApi.set>;

/** Null for no limit. */
function portionsAsked({ soldOut, left }: Asked): number | null {
  if (typeof left === 'number') {
    if (soldOut && left > 0) throw new Refusal(400, `A dish cannot be sold out with ${left} left.`);
    return left;
  }
  if (typeof soldOut !== 'boolean') throw new Refusal(400, 'Send soldOut, or how many are left.');
  return soldOut ? 0 : null;
}

export async function setSoldOut({ db }: CommandContext, asked: Asked): Promise<Done> {
  const { id, title } = await menuItems.get(db, asked.id);
  const from = portionsAsked(asked);
  const countdown = from === null ? null : { id: newId(), from };
  if (await db.find('supplies', id)) await db.update('supplies', id, { countdown });
  else await db.insert('supplies', { id, countdown });

  if (from === null) return { message: `${title} is back on sale.` };
  return { message: from === 0 ? `${title} is sold out.` : `${title}: ${from} left.` };
}
