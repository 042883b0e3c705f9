import type { Reader } from '#core/db/reader.ts';
import type { ShiftEntryRow, ShiftRow } from '#core/db/tables.ts';
import type { Context } from '#core/http/api.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import type { ListedShift, shiftBookApi, ShiftsNow } from '#shared/api/shifts.ts';
import { minor, toMajor } from '#shared/money/money.ts';
import { readHouseRules } from '../house-rules/house-rules.ts';
import { entriesOutside } from './entries.ts';
import { isHeldBy, openShifts, tillAsking } from './holders.ts';
import { shiftView } from './shift-report.ts';
import { cashTaken, recordsOf, staffNames, takingsOf } from './takings.ts';

async function paymentsOutside(db: Reader): Promise<ShiftEntryRow[]> {
  return (await entriesOutside(db)).filter(({ kind }) => kind === 'payments');
}

export async function shiftsNow(context: Context, askingTill: string | null | undefined): Promise<ShiftsNow> {
  const { db, user } = context;
  const tillId = (await tillAsking(context, askingTill))?.id;
  const nameOf = await staffNames(db);
  const open = await openShifts(db);
  const own = open.find((shift) => isHeldBy(shift, tillId, user.id));
  const isByWaiter = (await readHouseRules(db)).shifts === 'waiter';
  const lastClosed = await db
    .selectFrom('shifts')
    .selectAll()
    .where(isByWaiter ? 'waiterId' : 'tillId', '=', isByWaiter ? user.id : (tillId ?? ''))
    .where('closedAt', 'is not', null)
    .orderBy('closedAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  const outside = await paymentsOutside(db);
  const waiting = outside.filter((entry) =>
    isByWaiter ? entry.madeBy === user.id : entry.tillId === null || entry.tillId === tillId,
  );
  return {
    own: own ? shiftView(own, nameOf) : null,
    others: open.filter((shift) => shift !== own).map((shift) => shiftView(shift, nameOf)),
    lastClosed: lastClosed ? shiftView(lastClosed, nameOf) : null,
    outside: { own: waiting.length, all: outside.length },
  };
}

export async function listedShift(
  db: Reader,
  shift: ShiftRow,
  nameOf: (id: string) => string,
): Promise<ListedShift> {
  const { counted = null, overShort = null } = shift.z?.drawer ?? {};
  const late = await recordsOf(db, shift.id, true);
  const major = (amount: number | null, less = 0): number | null =>
    amount === null ? null : toMajor(minor(amount - less), shift.currency);
  return {
    ...shiftView(shift, nameOf),
    counted: major(counted),
    overShort: major(overShort),
    latePayments: late.payments.length,
    overShortWithLate: major(overShort, cashTaken(takingsOf(late, shift.currency, nameOf))),
  };
}

export async function listShifts(
  db: Reader,
  { page, perPage }: Received<typeof shiftBookApi.list>,
): Promise<ReplyOf<typeof shiftBookApi.list>> {
  const rows = await db
    .selectFrom('shifts')
    .selectAll()
    .orderBy('id', 'desc')
    .limit(perPage + 1)
    .offset((page - 1) * perPage)
    .execute();
  const nameOf = await staffNames(db);
  const shifts: ListedShift[] = [];
  for (const shift of rows.slice(0, perPage)) shifts.push(await listedShift(db, shift, nameOf));
  const isOn = (await readHouseRules(db)).shifts !== 'off';
  return { isOn, shifts, hasNext: rows.length > perPage, outside: (await paymentsOutside(db)).length };
}
