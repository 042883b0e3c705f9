import { useState, type ReactNode } from 'react';
import { formatDay } from '#back-office/shell/store-context.ts';
import { reportTexts as texts } from '#back-office/texts/reports.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Segments } from '#back-office/ui/segments.tsx';
import type { Report } from '#shared/api/reports.ts';
import { symbolOf } from '#shared/money/currencies.ts';
import { formatMoney } from '#shared/money/money.ts';
import { BarChart } from './bar-chart.tsx';
import { FiguresTable, type Row } from './figures-table.tsx';
import { salesOverTime, type Grain, type Sales } from './sales-over-time.ts';

const FIGURES = ['invoices', 'subtotal', 'taxTotal', 'total'] as const;
const VIEWS = [
  { value: 'chart', label: texts.chart.chart },
  { value: 'table', label: texts.chart.table },
] as const;

interface SalesCardProps {
  title: string;
  hint: string;
  heading: string;
  rows: (Row<keyof Sales> & { tick: string })[];
  currency: string;
}

function SalesCard({ title, hint, heading, rows, currency }: SalesCardProps): ReactNode {
  const [view, setView] = useState<'chart' | 'table'>('chart');
  const bars = rows.map((row) => ({
    tick: row.tick,
    value: row.total,
    reading: texts.chart.reading(row.title, formatMoney(row.total, currency), row.invoices),
  }));
  const views = <Segments label={texts.chart.view(title)} options={VIEWS} value={view} onChange={setView} />;
  return (
    <Card {...{ title, hint }} actions={views} flush>
      {view === 'chart' ? (
        <BarChart label={title} bars={bars} symbol={symbolOf(currency)} />
      ) : (
        <FiguresTable label={title} figures={FIGURES} {...{ heading, rows, currency }} />
      )}
    </Card>
  );
}

const TICK_STYLES: Record<Grain, Intl.DateTimeFormatOptions> = {
  day: { month: 'short', day: 'numeric' },
  week: { month: 'short', day: 'numeric' },
  month: { month: 'short', year: 'numeric' },
  year: { year: 'numeric' },
};

const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

export function daysInWords({ from, to }: { from: string; to: string }): string {
  if (from !== to) return days.formatRange(new Date(from), new Date(to));
  return formatDay(from, { weekday: 'short', year: 'numeric', ...TICK_STYLES.day });
}

export function SalesByDay({ report }: { report: Report }): ReactNode {
  const { grain, spans } = salesOverTime(report);
  const { title, hint, grains } = texts.overTime;
  const rows = spans.map((span) => ({
    ...span,
    id: span.from,
    title: daysInWords(span),
    tick: formatDay(span.from, TICK_STYLES[grain]),
  }));
  return (
    <SalesCard
      title={title(grain)}
      hint={hint(grain)}
      heading={grains[grain]}
      rows={rows}
      currency={report.currency}
    />
  );
}

const hours = new Intl.DateTimeFormat(undefined, { hour: 'numeric', timeZone: 'UTC' });
const hourInWords = (hour: number): string => hours.format(Date.UTC(2000, 0, 1, hour));
export const hourSpan = (hour: number): string => `${hourInWords(hour)} – ${hourInWords(hour + 1)}`;

export function SalesByHour({ report }: { report: Report }): ReactNode {
  const rows = report.byHour.map(({ hour, ...sales }) => ({
    ...sales,
    id: String(hour),
    title: hourSpan(hour),
    tick: hourInWords(hour),
  }));
  return <SalesCard {...texts.byHour} rows={rows} currency={report.currency} />;
}
