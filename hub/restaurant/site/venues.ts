import type { Reader } from '#core/db/reader.ts';

/** How guests, who are not signed in, find a restaurant. Each lookup resolves to its tenant id. */
export interface Venues {
  withSlug: (slug: string) => Promise<string | undefined>;
  withQrCode: (code: string) => Promise<string | undefined>;
  /** The one whose pages are also served without `/v/{slug}`. */
  usual: () => Promise<string | undefined>;
  /** Where guests reach its pages from anywhere. Null if they are only on the restaurant's own network. */
  publicOrigin: (db: Reader) => Promise<string | null>;
  /** Whether anyone would see a booking or an enquiry made here now. */
  isListening: (db: Reader) => Promise<boolean>;
}
