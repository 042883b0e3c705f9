import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { Turns } from '#core/turns.ts';
import { OWNER_ONLY, putInPlace } from '../backups/disk.ts';
import { LOCAL_NAME } from './local-name.ts';

const NOTES_FILE = 'discovery.json';

const noted = z.object({
  claim: z.object({ name: z.string().regex(LOCAL_NAME), since: z.number() }).nullable(),
  /** By printer id: what advertised itself at its address. */
  printers: z.record(z.string(), z.object({ host: z.string(), service: z.string() })),
});

export type Noted = z.output<typeof noted>;

/** What the hub has learnt of its network. It is not the restaurant's data, so no restore rolls it back. */
export class Notes {
  private readonly file: string | undefined;
  private readonly turns = new Turns();
  current: Noted = { claim: null, printers: {} };

  constructor(dataFolder: string | undefined) {
    this.file = dataFolder && join(dataFolder, NOTES_FILE);
  }

  /** Notes that are missing or damaged are learnt again. */
  async load(): Promise<void> {
    if (!this.file) return;
    this.current = await readFile(this.file, 'utf8')
      .then((text) => noted.parse(JSON.parse(text)))
      .catch(() => this.current);
  }

  async keep(changes: Partial<Noted>): Promise<void> {
    const { file } = this;
    this.current = { ...this.current, ...changes };
    if (!file) return;
    await this.turns.take(file, async () => {
      await writeFile(`${file}.new`, JSON.stringify(this.current), { mode: OWNER_ONLY.file });
      await putInPlace(`${file}.new`, file);
    });
  }
}
