import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { CannotStart } from '#core/cannot-start.ts';
import { causeOf, giveToOwnerOf, OWNER_ONLY } from '#lan/backups/disk.ts';
import { tryLock } from '#lan/folder-lock.ts';
import { screenRole } from '#shared/api/pairing.ts';

const pin = z.object({
  id: z.string(),
  name: z.string(),
  /** The hub's certificate authority, as PEM. */
  authority: z.string(),
  lastPlace: z.object({ address: z.string(), port: z.number() }),
  /** What `--role` was at pairing, and what the manager made of it. */
  askedRole: screenRole,
  role: screenRole,
  cookies: z.record(z.string(), z.string()),
});

export type Pin = z.output<typeof pin>;

const PIN_FILE = 'pin.json';
const PORT_FILE = 'port.json';

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** What a screen keeps between starts. Writes block, so that nothing is answered before it is on disk. */
export class Memory {
  readonly folder: string;
  readonly release: () => void;

  private constructor(folder: string, release: () => void) {
    this.folder = folder;
    this.release = release;
  }

  /** Takes the folder for this process alone. */
  static async open(folder: string): Promise<Memory> {
    try {
      mkdirSync(folder, { recursive: true, mode: OWNER_ONLY.folder });
      const held = tryLock(join(folder, 'kiosk.lock'));
      if (!held) throw new CannotStart(`A Servery kiosk is already running on ${folder}. Stop it first.`);
      await giveToOwnerOf(folder, held.name);
      return new Memory(folder, () => void held.close());
    } catch (error) {
      if (error instanceof CannotStart) throw error;
      throw new CannotStart(`Cannot keep this screen's data in ${folder}: ${causeOf(error)}.`);
    }
  }

  /** A pin that cannot be read is never taken for no pin: the screen would then accept any hub. */
  readPin(): Pin | null {
    return this.read(PIN_FILE, pin, 'Run servery kiosk --forget with the same --data, and pair again');
  }

  /** False when there was none. */
  erasePin(): boolean {
    const file = join(this.folder, PIN_FILE);
    const wasThere = existsSync(file);
    for (const path of [file, `${file}.new`]) rmSync(path, { force: true });
    this.flushFolder();
    return wasThere;
  }

  writePin(value: Pin): void {
    this.write(PIN_FILE, value);
  }

  readPort(): number | null {
    return this.read(PORT_FILE, z.int().min(1).max(65_535), 'Give the port with --port');
  }

  /** A full disk does not keep the screen from starting. */
  keepPort(port: number, say: (news: string) => void): void {
    try {
      this.write(PORT_FILE, port);
    } catch (error) {
      say(`Cannot note the port in ${this.folder}: ${causeOf(error)}.`);
    }
  }

  private read<Value>(name: string, schema: z.ZodType<Value>, remedy: string): Value | null {
    const file = join(this.folder, name);
    if (!existsSync(file)) return null;
    try {
      return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
    } catch (error) {
      const isDamaged = error instanceof SyntaxError || error instanceof z.ZodError;
      throw new CannotStart(
        `Cannot read ${file}: ${isDamaged ? `it is damaged. ${remedy}` : causeOf(error)}.`,
      );
    }
  }

  private write(name: string, value: unknown): void {
    const file = join(this.folder, name);
    writeFileSync(`${file}.new`, JSON.stringify(value), { mode: OWNER_ONLY.file });
    flush(`${file}.new`, 'r+');
    renameSync(`${file}.new`, file);
    this.flushFolder();
  }

  private flushFolder(): void {
    if (process.platform !== 'win32') flush(this.folder, 'r');
  }
}
