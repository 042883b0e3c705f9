import type { Reader } from '#core/db/reader.ts';
import { venuePagesApi } from '#shared/api/website.ts';
import { LEGAL_PAGES, LEGAL_TITLES } from '#shared/legal-pages.ts';
import { readStore } from '../settings/store.ts';
import type { Guests } from '../site/guests.ts';
import type { Preview } from '../site/site-page.ts';
import { readHeading, readWebsite } from './landing-page.ts';
import { readLegalText } from './legal-pages.ts';

async function comingSoonPreview(db: Reader): Promise<Preview> {
  const { storeName, image } = await readStore(db);
  return { title: `Coming Soon · ${storeName}`, description: `${storeName} is coming soon.`, image };
}

async function landingPreview(db: Reader): Promise<Preview> {
  const { isPublished, headline, tagline, image } = await readHeading(db);
  if (!isPublished) return comingSoonPreview(db);
  const { storeName, address, image: logo } = await readStore(db);
  return {
    title: headline ? `${storeName} · ${headline}` : storeName,
    description: tagline ?? address ?? storeName,
    image: image ?? logo,
  };
}

/** What guests see. The legal pages stay up when the landing page is down, since every page's footer leads to them. */
export function websitePages(guests: Guests): void {
  guests.page({ name: 'landing', path: '', preview: landingPreview });
  guests.page({ name: 'coming-soon', path: 'ComingSoon', bare: true, preview: comingSoonPreview });
  guests.read(venuePagesApi.landing, async (db) => {
    const { isPublished, ...page } = await readWebsite(db);
    return { page: isPublished ? page : null };
  });

  for (const page of LEGAL_PAGES) {
    guests.page({
      name: 'legal',
      path: page,
      async preview(db) {
        const { storeName, image } = await readStore(db);
        const title = `${LEGAL_TITLES[page]} · ${storeName}`;
        return { title, description: (await readLegalText(db, page)) ?? title, image };
      },
    });
  }
  guests.read(venuePagesApi.legal, async (db, { page }) => ({ text: await readLegalText(db, page) }));
}
