import { useState, type ReactNode } from 'react';
import { reportTexts } from '#back-office/texts/reports.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Segments } from '#back-office/ui/segments.tsx';
import type { Report } from '#shared/api/reports.ts';
import { FiguresTable } from './figures-table.tsx';
import { hourSpan } from './sales-charts.tsx';

const texts = reportTexts.prepTimes;
const VIEWS = (['station', 'item', 'hour'] as const).map((value) => ({ value, label: texts.by[value] }));

export function PrepTimes({ report: { prepTimes, currency } }: { report: Report }): ReactNode {
  const hasStations = prepTimes.byStation.some(({ title }) => title !== null);
  const [view, setView] = useState<keyof typeof texts.by>(hasStations ? 'station' : 'item');
  if (prepTimes.byItem.length === 0) return null;
  const rows = {
    station: prepTimes.byStation.map((row) => ({ ...row, title: row.title ?? texts.noStation })),
    item: prepTimes.byItem.map((row) => ({ ...row, title: row.title ?? reportTexts.byItem.unnamed })),
    hour: prepTimes.byHour.map((row) => ({ ...row, id: String(row.hour), title: hourSpan(row.hour) })),
  }[view];
  const options = VIEWS.filter(({ value }) => hasStations || value !== 'station');
  return (
    <Card
      title={texts.title}
      hint={texts.hint}
      actions={<Segments label={texts.view} options={options} value={view} onChange={setView} />}
      flush
    >
      <FiguresTable
        key={view}
        label={texts.title}
        heading={texts.by[view]}
        figures={['timed', 'averageSeconds']}
        searchable={view === 'item'}
        {...{ rows, currency }}
      />
    </Card>
  );
}
