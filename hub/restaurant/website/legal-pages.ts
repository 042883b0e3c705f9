import type { Reader } from '#core/db/reader.ts';
import type { Writer } from '#core/db/writer.ts';
import type { LegalTexts } from '#shared/api/website.ts';
import { LEGAL_PAGES, type LegalPage } from '#shared/legal-pages.ts';

export async function readLegalText(db: Reader, page: LegalPage): Promise<string | null> {
  return (await db.find('legalPages', page))?.text ?? null;
}

export async function readLegalTexts(db: Reader): Promise<LegalTexts> {
  return {
    privacy: await readLegalText(db, 'privacy'),
    refunds: await readLegalText(db, 'refunds'),
    terms: await readLegalText(db, 'terms'),
  };
}

/** A row for each, so that one first written at the hub and another in the cloud both stand. */
export async function writeLegalTexts(db: Writer, texts: Partial<LegalTexts>): Promise<void> {
  for (const id of LEGAL_PAGES) {
    const text = texts[id];
    if (await db.find('legalPages', id)) await db.update('legalPages', id, { text });
    else if (text) await db.insert('legalPages', { id, text });
  }
}
