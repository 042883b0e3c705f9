import { createHash } from 'node:crypto';
import type { Reader } from '#core/db/reader.ts';

/** Differs whenever there is something new to back up. Printers and tills are set up outside the change log. */
export async function stateOf(db: Reader): Promise<string> {
  const { logId, seq } = await db.tenant();
  const printers = await db.selectFrom('printers').selectAll().orderBy('id').execute();
  const tills = await db.selectFrom('tills').selectAll().orderBy('id').execute();
  const choices = await db.selectFrom('tillPrinters').selectAll().orderBy('id').execute();
  const condition = { status: null, problem: null, warning: null, habit: null, standInId: null };
  const setUp = printers.map((printer) => ({ ...printer, ...condition }));
  return createHash('sha256')
    .update(JSON.stringify([logId, seq, setUp, tills, choices]))
    .digest('base64url');
}
