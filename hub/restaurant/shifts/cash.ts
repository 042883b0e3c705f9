import type { ShiftRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import type { Done, Received } from '#shared/api/endpoint.ts';
import type { shiftsApi } from '#shared/api/shifts.ts';
import { decimalsOf } from '#shared/money/currencies.ts';
import { fitsDecimals, formatMoney, minor, toMinor, type Minor } from '#shared/money/money.ts';
import { Refusal } from '#shared/refusal.ts';
import { audit } from '../audit/audit.ts';
import type { Paper } from '../paper.ts';
import { shiftToHandle, tillAsking, tillTitle } from './holders.ts';
import { zNo } from './shift-report.ts';

/** Refuses what the currency cannot hold, rather than round what was counted. */
export function exactCash(major: number, currency: string): Minor {
  const decimals = decimalsOf(currency);
  if (!fitsDecimals(major, decimals))
    throw new Refusal(400, `The amount ${major} has too many decimals: ${currency} has ${decimals}.`);
  return toMinor(major, currency);
}

export function checkOpen(shift: ShiftRow): void {
  if (shift.z) throw new Refusal(409, `${shift.z.closedBy} has already closed this shift, as ${zNo(shift)}.`);
}

/** Answers whether the till has a drawer that the hub can open. */
export async function openDrawerWithNoSale(
  context: CommandContext,
  paper: Paper,
  { tillId, reason }: { tillId?: string | null; reason: string },
): Promise<boolean> {
  const till = await tillAsking(context, tillId);
  if (!till || !(await paper.openDrawer(context, till.id))) return false;
  await audit(context, { kind: 'drawer', subject: tillTitle(till), detail: 'Opened with no sale', reason });
  return true;
}

/** Taking out more than the drawer should hold is not refused: the refusal would give the expected cash away. */
export async function moveCash(
  context: CommandContext,
  paper: Paper,
  asked: Received<typeof shiftsApi.moveCash>,
): Promise<Done> {
  const { db, user } = context;
  const { direction, reason } = asked;
  const shift = await shiftToHandle(context, asked, "move cash in another till's or waiter's shift");
  checkOpen(shift);
  const { id: shiftId, title: subject, currency } = shift;
  const amount = exactCash(asked.amount, currency);
  const signed = direction === 'in' ? amount : minor(0 - amount);
  await db.insert('cashMoves', {
    id: newId(),
    shiftId,
    amount: signed,
    reason,
    madeAt: db.now,
    madeBy: user.id,
  });
  await audit(context, { kind: 'shift', subject, detail: `Cash ${direction}`, reason, amount, currency });
  if (shift.tillId !== null && shift.tillId === asked.tillId)
    await openDrawerWithNoSale(context, paper, asked);
  return {
    message: `${formatMoney(asked.amount, currency)} ${direction === 'in' ? 'put in' : 'taken out'}.`,
  };
}
