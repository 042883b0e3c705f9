import type { ShiftRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Added, Received } from '#shared/api/endpoint.ts';
import type { shiftsApi } from '#shared/api/shifts.ts';
import { Refusal } from '#shared/refusal.ts';
import { needManager } from '../approvals/need-manager.ts';
import { audit } from '../audit/audit.ts';
import { readHouseRules } from '../house-rules/house-rules.ts';
import { readStore } from '../settings/store.ts';
import { exactCash } from './cash.ts';
import { entriesOutside, takeInWaiting } from './entries.ts';
import { isHeldBy, openShifts, tillAsking, tillTitle } from './holders.ts';

type Holder = Pick<ShiftRow, 'tillId' | 'waiterId' | 'title'>;

async function start(context: CommandContext, holder: Holder, float: number): Promise<string> {
  const { db, user } = context;
  const { currency } = await readStore(db);
  const id = newId();
  const openingFloat = exactCash(float, currency);
  const unclosed = { closedAt: null, series: null, number: null, z: null, printed: false };
  await db.insert('shifts', {
    id,
    ...holder,
    currency,
    openingFloat,
    openedAt: db.now,
    openedBy: user.id,
    ...unclosed,
  });
  await audit(context, {
    kind: 'shift',
    subject: holder.title,
    detail: 'Opened with a float',
    amount: openingFloat,
    currency,
  });
  return id;
}

export async function openShift(
  context: CommandContext,
  { tillId, float }: Received<typeof shiftsApi.open>,
): Promise<Added> {
  const { db, user } = context;
  const till = await tillAsking(context, tillId);
  const open = (await openShifts(db)).find((shift) => isHeldBy(shift, till?.id, user.id));
  if (open) throw new Refusal(409, `${open.title} already has a shift open.`);

  const holder =
    (await readHouseRules(db)).shifts === 'waiter'
      ? { tillId: null, waiterId: user.id, title: user.name }
      : till && { tillId: till.id, waiterId: null, title: tillTitle(till) };
  if (!holder) throw new Refusal(400, "A drawer's shift needs the tillId of a till that is registered here.");
  const id = await start(context, holder, float);
  await takeInWaiting(db);
  return { id, message: 'Shift opened.' };
}

/** For the sales of a till that is gone, or of someone who will never open a shift. */
export async function gatherOutside(context: CommandContext): Promise<Added> {
  const { db } = context;
  needManager(context, 'gather the sales that are in no shift');
  await takeInWaiting(db);
  const outside = await entriesOutside(db);
  if (outside.length === 0) throw new Refusal(409, 'Every sale already has a shift.');
  const shiftId = await start(context, { tillId: null, waiterId: null, title: 'Outside any shift' }, 0);
  for (const { id } of outside) await db.update('shiftEntries', id, { shiftId });
  return { id: shiftId, message: 'They now have a shift of their own. Close it to get its Z.' };
}
