import type { Reader } from '#core/db/reader.ts';
import type { WebsiteRow } from '#core/db/tables.ts';
import type { Patch, Writer } from '#core/db/writer.ts';
import type { Website } from '#shared/api/website.ts';
import { listed } from '../listed.ts';
import { showPhoto } from '../photos/album.ts';

export const WEBSITE_ID = 'website';

/** Nobody finds their details published without having chosen it. */
const UNWRITTEN: WebsiteRow = {
  id: WEBSITE_ID,
  isPublished: false,
  headline: null,
  tagline: null,
  image: null,
  linksToClasses: false,
};

export async function readHeading(db: Reader): Promise<WebsiteRow> {
  return (await db.find('website', WEBSITE_ID)) ?? UNWRITTEN;
}

export async function readWebsite(db: Reader): Promise<Website> {
  return {
    ...(await readHeading(db)),
    areas: await listed(db, 'diningAreas'),
    testimonials: await listed(db, 'testimonials'),
  };
}

export async function editWebsite(db: Writer, { image, ...patch }: Patch<'website'>): Promise<void> {
  if (!(await db.find('website', WEBSITE_ID))) await db.insert('website', UNWRITTEN);
  await db.update('website', WEBSITE_ID, patch);
  if (image !== undefined) await showPhoto(db, 'website', WEBSITE_ID, image);
}
