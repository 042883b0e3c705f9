import * as z from 'zod';
import { inSteps } from '#core/in-steps.ts';
import { SideProcess } from '#core/side-process.ts';
import { layout, type ImportAsked } from '#shared/api/imports.ts';
import { Refusal } from '#shared/refusal.ts';
import { found } from './findings.ts';

export interface Job {
  subject: 'menu' | 'customers';
  bytes: Buffer;
  asked: ImportAsked;
  currency: string;
  phoneDigits: number | null;
  today: string;
}

const reading = z.object({ layout, findings: found, entries: z.array(z.unknown()) });
const refused = z.object({ status: z.literal([400, 413]), message: z.string() });

export type Reading<Entry> = Omit<z.output<typeof reading>, 'entries'> & { entries: Entry[] };

const readingRoom = new SideProcess<Job, z.output<typeof reading | typeof refused>>(
  'restaurant/imports/reading-room.ts',
  z.union([reading, refused]),
);

/** In another process, so that no file can hold up an order or take the hub's memory. */
export async function readFile<Entry>(job: Job, entry: z.ZodType<Entry>): Promise<Reading<Entry>> {
  const result = await readingRoom.run(job).catch(() => {
    throw new Refusal(400, 'The file is too large or too damaged to be read. Save it as CSV, or split it.');
  });
  if ('status' in result) throw new Refusal(result.status, result.message);
  const entries: Entry[] = [];
  for await (const step of inSteps(result.entries)) entries.push(...step.map((each) => entry.parse(each)));
  return { ...result, entries };
}
