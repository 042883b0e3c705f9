import type { ReportSection } from '#shared/api/exports.ts';
import { homeTexts } from './home.ts';
import { reportTexts } from './reports.ts';

const sections: Record<ReportSection, string> = {
  summary: 'Summary',
  days: reportTexts.overTime.title('day'),
  hours: reportTexts.byHour.title,
  'top-sellers': homeTexts.topSellers.title,
  items: reportTexts.byItem.title,
  categories: reportTexts.byCategory.title,
  'payment-types': reportTexts.byPaymentType.title,
  taxes: reportTexts.byTax.title,
  staff: reportTexts.byStaff.title,
  'preparation-times': reportTexts.prepTimes.title,
};

export const exportTexts = {
  export: 'Export',
  started: 'Your browser is downloading the CSV file.',
  invoices: 'Invoices and credit notes',
  invoiceLines: 'Invoice lines',
  journal: 'Sales journal for the accountant',
  sections,
} as const;
