import type { Reader } from '#core/db/reader.ts';
import type { AuditKind } from '#shared/api/audit.ts';
import { toMajor } from '#shared/money/money.ts';
import type { DayRange } from '#shared/time/period.ts';
import { staffNames } from '../shifts/takings.ts';
import type { CsvRow, CsvTable } from './csv.ts';
import { daysIn, idsOn } from './days.ts';
import { storeTimes } from './wording.ts';

const COLUMNS = {
  businessDay: 'Business day',
  time: 'When',
  kind: 'Kind',
  subject: 'What',
  detail: 'Detail',
  reason: 'Reason',
  by: 'Who',
  approvedBy: 'Approved by',
  amount: 'Amount',
  currency: 'Currency',
};

type Column = keyof typeof COLUMNS;

async function* partsOf(db: Reader, range: DayRange, kind?: AuditKind): AsyncGenerator<CsvRow<Column>[]> {
  const [timeOf, nameOf] = [await storeTimes(db), await staffNames(db)];
  for await (const day of daysIn(db, ['audit'], range))
    for await (const ids of idsOn(db, 'audit', day))
      yield (await db.findEach('audit', ids))
        .filter((entry) => !kind || entry.kind === kind)
        .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
        .map((entry) => ({
          ...entry,
          time: timeOf(entry.doneAt),
          by: nameOf(entry.doneBy),
          approvedBy: entry.approvedBy && nameOf(entry.approvedBy),
          amount: entry.amount === null || !entry.currency ? null : toMajor(entry.amount, entry.currency),
        }));
}

export function auditTable(db: Reader, range: DayRange, kind?: AuditKind): CsvTable<Column> {
  return { columns: COLUMNS, parts: partsOf(db, range, kind) };
}
