import type { Derived } from '#core/db/memory.ts';
import type { Reader } from '#core/db/reader.ts';
import type { ShiftRow, TillRow } from '#core/db/tables.ts';
import type { CommandContext, Context } from '#core/http/api.ts';
import { Refusal } from '#shared/refusal.ts';
import { needManager } from '../approvals/need-manager.ts';

const OPEN_SHIFTS: Derived<ShiftRow[]> = {
  from: ['shifts'],
  read: (db) => db.selectFrom('shifts').selectAll().where('closedAt', 'is', null).orderBy('id').execute(),
};

/** Oldest first. Remembered, so that a sale makes no query for them. */
export function openShifts(db: Reader): Promise<ShiftRow[]> {
  return db.recall(OPEN_SHIFTS);
}

export async function loadShift(db: Reader, id: string): Promise<ShiftRow> {
  const shift = await db.find('shifts', id);
  if (!shift) throw new Refusal(404, `There is no shift with the id ${id}.`);
  return shift;
}

/** A paired till is the till that it was paired as, whatever it says. */
export async function tillAsking(
  { db, screen }: Context,
  tillId: string | null | undefined,
): Promise<TillRow | undefined> {
  const id = (screen && (await db.find('pairedScreens', screen.id))?.tillId) ?? tillId;
  return id ? db.find('tills', id) : undefined;
}

export const tillTitle = ({ letter }: Pick<TillRow, 'letter'>): string => `Till ${letter}`;

/** A drawer's shift belongs to whoever stands at its till, and a waiter's to that waiter at any till. */
export function isHeldBy(
  shift: Pick<ShiftRow, 'tillId' | 'waiterId'>,
  tillId: string | null | undefined,
  userId: string,
): boolean {
  return shift.waiterId === userId || (shift.tillId !== null && shift.tillId === tillId);
}

/** The caller's own shift, or anyone's with a manager's word. `deed` follows "can". */
export async function shiftToHandle(
  context: CommandContext,
  { id, tillId }: { id: string; tillId?: string | null },
  deed: string,
): Promise<ShiftRow> {
  const shift = await loadShift(context.db, id);
  const till = await tillAsking(context, tillId);
  if (!isHeldBy(shift, till?.id, context.user.id)) needManager(context, deed);
  return shift;
}
