import type { Writer } from '#core/db/writer.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { OwnersList } from '../listed.ts';
import { showPhoto } from '../photos/album.ts';

/** The landing page's two lists. Each row may have a picture. */
export const CARDS = {
  diningAreas: new OwnersList('diningAreas', 'Dining area'),
  testimonials: new OwnersList('testimonials', 'Testimonial'),
};

export type CardTable = keyof typeof CARDS;

export async function showOnCard(
  db: Writer,
  table: CardTable,
  id: string,
  image: string | null,
): Promise<void> {
  await CARDS[table].get(db, id);
  await showPhoto(db, table, id, image);
}

export async function deleteCard(db: Writer, table: CardTable, id: string): Promise<Done> {
  await showOnCard(db, table, id, null);
  return CARDS[table].archive(db, id);
}
