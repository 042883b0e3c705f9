import type { Reader } from '#core/db/reader.ts';
import type { ShiftRow } from '#core/db/tables.ts';
import type { ShiftReport, StoredZ } from '#shared/api/shift-report.ts';
import type { Shift } from '#shared/api/shifts.ts';
import { minor, toMajor } from '#shared/money/money.ts';
import { invoiceNo } from '../bills/numbering.ts';
import { readPrintSettings, readStore } from '../settings/store.ts';
import {
  cashTaken,
  currenciesOf,
  recordsOf,
  staffNames,
  takingsInMajor,
  takingsOf,
  total,
} from './takings.ts';

/** Numbered without a gap, within the series of the invoices. */
export function zNo({ series, number }: Pick<ShiftRow, 'series' | 'number'>): string | null {
  return series === null || number === null ? null : `Z-${invoiceNo({ series, number })}`;
}

export function shiftView(shift: ShiftRow, nameOf: (id: string) => string): Shift {
  const { id, title, currency, openedAt, closedAt, z } = shift;
  const openedBy = z?.openedBy ?? nameOf(shift.openedBy);
  return {
    id,
    title,
    currency,
    openedAt,
    openedBy,
    closedAt,
    closedBy: z?.closedBy ?? null,
    zNo: zNo(shift),
  };
}

/** An open shift as it stands, in minor units. */
export async function figuresOf(db: Reader, shift: ShiftRow): Promise<Pick<StoredZ, 'takings' | 'drawer'>> {
  const nameOf = await staffNames(db);
  const takings = takingsOf(await recordsOf(db, shift.id, false), shift.currency, nameOf);
  const moves = await db.findAll('cashMoves', { shiftId: shift.id }, 'id');
  const putIn = moves.filter(({ amount }) => amount > 0);
  const drawer = {
    float: shift.openingFloat,
    cashIn: total(putIn, 'amount'),
    cashOut: total(putIn, 'amount') - total(moves, 'amount'),
    expected: shift.openingFloat + cashTaken(takings) + total(moves, 'amount'),
    counted: null,
    overShort: null,
    pieces: [],
    moves: moves.map(({ amount, reason, madeBy }) => ({ amount, reason, by: nameOf(madeBy) })),
  };
  return { takings, drawer };
}

async function lateSales(db: Reader, { id, currency, z }: ShiftRow): Promise<ShiftReport['late']> {
  const records = await recordsOf(db, id, true);
  if (!z || currenciesOf(records).length === 0) return null;
  const takings = takingsOf(records, currency, await staffNames(db));
  const expected = minor(z.drawer.expected + cashTaken(takings));
  return {
    invoiceNos: records.invoices.map(invoiceNo).sort(),
    takings: takings.map(takingsInMajor),
    expected: toMajor(expected, currency),
    overShort: toMajor(minor((z.drawer.counted ?? 0) - expected), currency),
  };
}

/** The X of an open shift, or the Z of a closed one as it was stored. */
export async function reportOf(db: Reader, shift: ShiftRow): Promise<ShiftReport> {
  const { z } = shift;
  const store = await readStore(db);
  const { takings, drawer } = z ?? (await figuresOf(db, shift));
  const major = (amount: number, currency = shift.currency): number => toMajor(minor(amount), currency);
  return {
    ...shiftView(shift, await staffNames(db)),
    storeName: z?.storeName ?? store.storeName,
    timeZone: z?.timeZone ?? store.timeZone,
    paperWidth: (await readPrintSettings(db)).pageFormat,
    date: shift.closedAt ?? db.now,
    takings: takings.map(takingsInMajor),
    drawer: {
      float: major(drawer.float),
      cashIn: major(drawer.cashIn),
      cashOut: major(drawer.cashOut),
      expected: major(drawer.expected),
      counted: drawer.counted === null ? null : major(drawer.counted),
      overShort: drawer.overShort === null ? null : major(drawer.overShort),
      pieces: drawer.pieces.map(({ value, count }) => ({ value: major(value), count })),
      moves: drawer.moves.map((move) => ({ ...move, amount: major(move.amount) })),
    },
    looseEnds: z && {
      ...z.looseEnds,
      unpaidOrders: z.looseEnds.unpaidOrders.map((order) => ({
        ...order,
        total: major(order.total, order.currency),
      })),
    },
    late: await lateSales(db, shift),
  };
}
