import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { OWNER_ONLY, putInPlace } from './disk.ts';

const NOTEBOOK_FILE = 'backups.json';

const notebook = z.object({
  secondFolder: z.string().nullable(),
  /** The last backup made, and the state of the restaurant that it holds. */
  last: z.object({ name: z.string(), state: z.string() }).nullable(),
});

/** Kept outside the database: it is needed when that is damaged, and no restore should roll it back. */
export type Notebook = z.output<typeof notebook>;

export const BLANK_NOTEBOOK: Notebook = { secondFolder: null, last: null };

export function readNotebook(dataFolder: string): Promise<Notebook> {
  return readFile(join(dataFolder, NOTEBOOK_FILE), 'utf8')
    .then((text) => notebook.parse(JSON.parse(text)))
    .catch(() => BLANK_NOTEBOOK);
}

export async function writeNotebook(dataFolder: string, notes: Notebook): Promise<void> {
  const file = join(dataFolder, NOTEBOOK_FILE);
  await writeFile(`${file}.new`, JSON.stringify(notes), { mode: OWNER_ONLY.file });
  await putInPlace(`${file}.new`, file);
}
