import type { ReactNode } from 'react';
import { ExportButton, offer } from '#back-office/exports/export-button.tsx';
import { exportTexts as texts } from '#back-office/texts/exports.ts';
import { exportsApi, REPORT_SECTIONS } from '#shared/api/exports.ts';
import type { Period } from '#shared/api/period.ts';

export function ExportReports({ period, currency }: { period: Period; currency?: string }): ReactNode {
  const sections = REPORT_SECTIONS.map((section) =>
    offer(exportsApi.report, { ...period, currency, section }, texts.sections[section]),
  );
  return <ExportButton files={[offer(exportsApi.journal, period, texts.journal), ...sections]} />;
}
