import { createHash } from 'node:crypto';
import type { Reader } from '#core/db/reader.ts';
import type { Writer } from '#core/db/writer.ts';
import { API_ROOT } from '#shared/api/endpoint.ts';
import type { Photo } from './shrink-photo.ts';

export const PHOTOS_PATH = `${API_ROOT}/photos/`;

/** The tables whose rows show a photo, by its address in their `image`. */
const SHOWN_BY = ['menuItems', 'store', 'website', 'diningAreas', 'testimonials'] as const;

export const hashOfPhoto = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

/** Guests see photos without signing in, so the address itself says whose restaurant it is. */
export const addressOf = (tenantId: string, hash: string): string => `${PHOTOS_PATH}${tenantId}.${hash}`;

export function readAddress(address: string): { tenantId: string; hash: string } | undefined {
  if (!address.startsWith(PHOTOS_PATH)) return undefined;
  const [, tenantId, hash] = /^([\w-]+)\.([\da-f]{64})$/.exec(address.slice(PHOTOS_PATH.length)) ?? [];
  return tenantId && hash ? { tenantId, hash } : undefined;
}

/** The hash of the photo at an address, if it is one that this restaurant keeps. */
export async function keptPhoto(db: Reader, address: string): Promise<string | undefined> {
  const named = readAddress(address);
  if (named?.tenantId !== db.tenantId) return undefined;
  return (await db.selectFrom('photos').select('id').where('id', '=', named.hash).executeTakeFirst())?.id;
}

/** Resolves to its address. The same picture is kept once, however many rows show it. */
export async function keepPhoto(db: Writer, photo: Photo): Promise<string> {
  const id = hashOfPhoto(photo.bytes);
  const address = addressOf(db.tenantId, id);
  if (!(await keptPhoto(db, address))) await db.insert('photos', { id, ...photo, createdAt: db.now });
  return address;
}

export async function isShown(db: Reader, address: string): Promise<boolean> {
  for (const table of SHOWN_BY) {
    if (await db.selectFrom(table).select('id').where('image', '=', address).executeTakeFirst()) return true;
  }
  return false;
}

/** Changes the photo that a row shows, and deletes the one it replaces unless another row still shows that. */
export async function showPhoto(
  db: Writer,
  table: (typeof SHOWN_BY)[number],
  id: string,
  address: string | null,
): Promise<void> {
  const { image: replaced } = await db.get(table, id);
  await db.update(table, id, { image: address });
  if (!replaced || (await isShown(db, replaced))) return;
  const hash = await keptPhoto(db, replaced);
  if (hash) await db.delete('photos', hash);
}
