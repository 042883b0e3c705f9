import type { Reader } from '#core/db/reader.ts';
import type { ShiftEntryRow, ShiftRow } from '#core/db/tables.ts';
import { ENTERED_TABLES } from '#core/db/tables/shifts.ts';
import type { Writer } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { readHouseRules } from '../house-rules/house-rules.ts';
import { isHeldBy, openShifts, tillAsking } from './holders.ts';

type Made = Omit<ShiftEntryRow, 'shiftId' | 'late'>;
type Candidate = Pick<ShiftRow, 'id' | 'tillId' | 'waiterId' | 'openedBy' | 'closedAt'>;

/** The shifts that had not been counted at an instant, in the order in which they were or will be. */
async function uncountedAt(db: Reader, instant: number): Promise<Candidate[]> {
  const open = await openShifts(db);
  if (instant >= db.now) return open;
  const closed = await db
    .selectFrom('shifts')
    .select(['id', 'tillId', 'waiterId', 'openedBy', 'closedAt'])
    .where('closedAt', '>', instant)
    .orderBy('closedAt')
    .execute();
  return [...closed, ...open];
}

/** Money is in the first count that its drawer or waiter makes after it was taken. */
function placeOf(
  { tillId, madeBy, madeAt }: Made,
  shifts: readonly Candidate[],
): Pick<ShiftEntryRow, 'shiftId' | 'late'> {
  const uncounted = shifts.filter(({ closedAt }) => closedAt === null || closedAt > madeAt);
  // What names no till, as a refund from the back office, came out of some drawer all the same.
  const drawers = tillId === null ? uncounted.filter((shift) => shift.tillId !== null) : [];
  const shift =
    uncounted.find((each) => isHeldBy(each, tillId, madeBy)) ??
    drawers.find(({ openedBy }) => openedBy === madeBy) ??
    drawers[0];
  return { shiftId: shift?.id ?? null, late: shift !== undefined && shift.closedAt !== null };
}

async function madeIn(context: CommandContext): Promise<Made[]> {
  const { db } = context;
  const added = (kind: Made['kind']): string[] =>
    db.writes
      .filter((write) => write.tableName === kind && write.kind === 'insert')
      .map(({ rowId }) => rowId);
  const payments = await db.findEach('payments', added('payments'));
  const writeOffs = await db.findEach('writeOffs', added('writeOffs'));
  // An invoice or a credit note goes with the payment or write-off that settles it.
  const tillId =
    [...payments, ...writeOffs].find((each) => each.tillId)?.tillId ??
    (await tillAsking(context, null))?.id ??
    null;
  const made = payments.map(({ id, takenAt, takenBy }): Made => ({
    id,
    kind: 'payments',
    tillId,
    madeAt: takenAt,
    madeBy: takenBy,
  }));
  for (const kind of ['invoices', 'creditNotes'] as const) {
    for (const { id, issuedAt, issuedBy } of await db.findEach(kind, added(kind)))
      made.push({ id, kind, tillId, madeAt: issuedAt, madeBy: issuedBy });
  }
  for (const { id, writtenAt, writtenBy } of writeOffs)
    made.push({ id, kind: 'writeOffs', tillId, madeAt: writtenAt, madeBy: writtenBy });
  return made;
}

/** Runs at the end of every command, so that no way of taking or giving back money can miss its shift. */
export async function enterInShifts(context: CommandContext): Promise<void> {
  const { db } = context;
  if (!ENTERED_TABLES.some((table) => db.tablesWritten.has(table))) return;
  const isOff = (await readHouseRules(db)).shifts === 'off';
  if (isOff && (await openShifts(db)).length === 0) return;

  const made = await madeIn(context);
  // A copy that only passes a late sale on cannot know which shifts have closed. The one that sells will place it.
  const { notSelling } = await db.tenant();
  const shifts = notSelling
    ? []
    : await uncountedAt(db, Math.min(db.now, ...made.map(({ madeAt }) => madeAt)));
  const entries = made
    .map((each) => ({ ...each, ...placeOf(each, shifts) }))
    .filter(({ shiftId }) => shiftId !== null || !isOff);
  if (entries.length > 0) await db.insert('shiftEntries', entries);
}

/** Oldest first. */
export function entriesOutside(db: Reader): Promise<ShiftEntryRow[]> {
  return db.selectFrom('shiftEntries').selectAll().where('shiftId', 'is', null).orderBy('madeAt').execute();
}

/** Gives a shift to whatever was waiting for one. */
export async function takeInWaiting(db: Writer): Promise<void> {
  const waiting = await entriesOutside(db);
  const shifts = await uncountedAt(db, waiting[0]?.madeAt ?? db.now);
  for (const entry of waiting) await db.update('shiftEntries', entry.id, placeOf(entry, shifts));
}
