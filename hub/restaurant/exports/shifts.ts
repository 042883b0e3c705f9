import type { Reader } from '#core/db/reader.ts';
import { minor, toMajor } from '#shared/money/money.ts';
import { listedShift } from '../shifts/list-shifts.ts';
import { staffNames } from '../shifts/takings.ts';
import type { CsvRow, CsvTable } from './csv.ts';
import { storeTimes } from './wording.ts';

const SHIFTS_AT_ONCE = 10;

const COLUMNS = {
  zNo: 'Z number',
  title: 'Shift',
  opened: 'Opened',
  openedBy: 'Opened by',
  closed: 'Closed',
  closedBy: 'Closed by',
  currency: 'Currency',
  sales: 'Sales total',
  tips: 'Tips',
  float: 'Opening float',
  cashIn: 'Cash in',
  cashOut: 'Cash out',
  expected: 'Expected',
  counted: 'Counted',
  overShort: 'Over or short',
  latePayments: 'Late payments',
  overShortWithLate: 'Over or short with late payments',
};

type Column = keyof typeof COLUMNS;

async function* partsOf(db: Reader): AsyncGenerator<CsvRow<Column>[]> {
  const [timeOf, nameOf] = [await storeTimes(db), await staffNames(db)];
  const oldestFirst = db.selectFrom('shifts').selectAll().orderBy('id').limit(SHIFTS_AT_ONCE);
  let next = oldestFirst;
  for (;;) {
    const shifts = await next.execute();
    const last = shifts.at(-1);
    if (!last) return;
    const rows: CsvRow<Column>[] = [];
    for (const shift of shifts) {
      const major = (amount?: number): number | null =>
        amount === undefined ? null : toMajor(minor(amount), shift.currency);
      const [drawer, totals] = [shift.z?.drawer, shift.z?.takings[0]?.totals];
      rows.push({
        ...(await listedShift(db, shift, nameOf)),
        opened: timeOf(shift.openedAt),
        closed: shift.closedAt && timeOf(shift.closedAt),
        sales: major(totals?.total),
        tips: major(totals?.tips),
        float: major(shift.openingFloat),
        cashIn: major(drawer?.cashIn),
        cashOut: major(drawer?.cashOut),
        expected: major(drawer?.expected),
      });
    }
    yield rows;
    next = oldestFirst.where('id', '>', last.id);
  }
}

/** The figures of each Z, in the shift's own currency. An open shift has none yet. */
export function shiftsTable(db: Reader): CsvTable<Column> {
  return { columns: COLUMNS, parts: partsOf(db) };
}
