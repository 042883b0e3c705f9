import iconv from 'iconv-lite';

/** The character tables that Western thermal printers share, under the numbers `ESC t` knows them by. */
export const CODE_PAGES = [
  { table: 0, encoding: 'cp437' },
  { table: 19, encoding: 'cp858' },
  { table: 16, encoding: 'windows-1252' },
] as const;

export type CodePage = (typeof CODE_PAGES)[number];

/** The most widely supported table that holds every character. Encoding alone would turn the rest into `?`. */
export function codePageFor(text: string): CodePage | undefined {
  return CODE_PAGES.find(({ encoding }) => iconv.decode(iconv.encode(text, encoding), encoding) === text);
}
