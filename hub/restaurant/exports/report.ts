import type { ReportSection } from '#shared/api/exports.ts';
import type { Report } from '#shared/api/reports.ts';
import type { CsvRow, CsvTable } from './csv.ts';
import { NO_PAYMENT_TYPE } from './wording.ts';

const ROWS_AT_ONCE = 200;
const UNNAMED_ITEM = 'Unnamed item';
const TOTALS = { subtotal: 'Net', taxTotal: 'Tax', total: 'Total', currency: 'Currency' };

const SUMMARY = {
  from: 'From',
  to: 'To',
  currency: 'Currency',
  revenueTotal: 'Revenue total',
  netRevenue: 'Net revenue',
  taxTotal: 'Tax total',
  averageOrderValue: 'Average order value',
  discountTotal: 'Discounts',
  serviceTotal: 'Service charge',
  tipsTotal: 'Tips',
  roundingTotal: 'Cash rounding',
  creditedTotal: 'Credit notes',
  writtenOffTotal: 'Written off',
  ordersCount: 'Orders',
  newCustomers: 'New customers',
  repeatedCustomers: 'Repeated customers',
  totalCustomers: 'Total customers',
};

function table<Key extends string>(
  columns: Record<Key, string>,
  rows: CsvRow<NoInfer<Key>>[],
): CsvTable<Key> {
  const parts = Array.from({ length: Math.ceil(rows.length / ROWS_AT_ONCE) }, (_, part) =>
    rows.slice(part * ROWS_AT_ONCE, (part + 1) * ROWS_AT_ONCE),
  );
  return { columns, parts };
}

const clockHour = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

/** One section of the Reports page, with the same figures. Menu prices are in the store's currency. */
export function reportTable(report: Report, section: ReportSection, storeCurrency: string): CsvTable<string> {
  const { currency, prepTimes } = report;
  const titled = <Row extends { title: string | null }>(rows: Row[], unnamed: string, by?: string): Row[] =>
    rows.map((row) => ({ ...row, title: row.title ?? unnamed, currency, by }));

  switch (section) {
    case 'summary':
      return table(SUMMARY, [report]);
    case 'days':
      return table(
        { day: 'Business day', invoices: 'Invoices', ...TOTALS },
        report.byDay.map((row) => ({ ...row, currency })),
      );
    case 'hours':
      return table(
        { hour: 'Hour', invoices: 'Invoices', ...TOTALS },
        report.byHour.map((row) => ({ ...row, hour: clockHour(row.hour), currency })),
      );
    case 'top-sellers':
      return table(
        { title: 'Item', ordersCount: 'Ordered', price: 'Price now', currency: 'Currency' },
        report.topSellingItems.map((row) => ({ ...row, currency: storeCurrency })),
      );
    case 'items':
      return table({ title: 'Item', quantity: 'Quantity', ...TOTALS }, titled(report.byItem, UNNAMED_ITEM));
    case 'categories':
      return table(
        { title: 'Category', quantity: 'Quantity', ...TOTALS },
        titled(report.byCategory, 'No category'),
      );
    case 'payment-types':
      return table(
        { title: 'Payment type', payments: 'Payments', total: 'Total', currency: 'Currency' },
        titled(report.byPaymentType, NO_PAYMENT_TYPE),
      );
    case 'taxes':
      return table(
        {
          title: 'Tax',
          rate: 'Rate %',
          type: 'Type',
          base: 'Charged on',
          amount: 'Amount',
          currency: 'Currency',
        },
        report.byTax.map((row) => ({ ...row, currency })),
      );
    case 'staff':
      return table(
        { title: 'Staff member', invoices: 'Invoices', ...TOTALS },
        titled(report.byStaff, 'Not recorded'),
      );
    case 'preparation-times':
      return table({ by: 'By', title: 'Name', timed: 'Lines timed', averageSeconds: 'Average seconds' }, [
        ...titled(prepTimes.byStation, 'No station', 'Station'),
        ...titled(prepTimes.byItem, UNNAMED_ITEM, 'Item'),
        ...prepTimes.byHour.map((row) => ({ ...row, title: clockHour(row.hour), by: 'Hour' })),
      ]);
  }
}
