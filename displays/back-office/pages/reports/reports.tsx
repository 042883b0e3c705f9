import { ChartColumn, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { useRead } from '#back-office/api/use-read.ts';
import { FreshnessLine } from '#back-office/cloud-link/freshness-line.tsx';
import { PLACES } from '#back-office/shell/places.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { homeTexts } from '#back-office/texts/home.ts';
import { reportTexts as texts } from '#back-office/texts/reports.ts';
import { Card, Tile, Tiles } from '#back-office/ui/card.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { PeriodFilter } from '#back-office/ui/period-filter.tsx';
import { Segments } from '#back-office/ui/segments.tsx';
import { servedBy } from '#kit/api/served-by.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import { PERIOD_TYPES } from '#shared/api/period.ts';
import { reportsApi, type Report } from '#shared/api/reports.ts';
import { formatMoney } from '#shared/money/money.ts';
import { TopSellers } from '../home/top-sellers.tsx';
import { Breakdowns } from './breakdowns.tsx';
import { ExportReports } from './export-reports.tsx';
import { PrepTimes } from './prep-times.tsx';
import { daysInWords, SalesByDay, SalesByHour } from './sales-charts.tsx';
import styles from './reports.module.css';

const TYPES = PERIOD_TYPES.filter((type) => type !== 'tomorrow');
// A hub's time belongs to its tills, so there a report is read only when it is asked for.
const TOPICS = servedBy === 'cloud' ? (['sales', 'customers'] as const) : [];
const AMOUNTS = ['revenueTotal', 'netRevenue', 'taxTotal', 'averageOrderValue'] as const;
const EXTRAS = ['discountTotal', 'serviceTotal', 'tipsTotal', 'roundingTotal'] as const;
const COUNTS = ['ordersCount', 'newCustomers', 'repeatedCustomers', 'totalCustomers'] as const;

function Figures({ report }: { report: Report }): ReactNode {
  const { currency, creditedTotal, writtenOffTotal, topSellingItems } = report;
  const hasSales = report.byDay.length > 0;
  return (
    <>
      <Tiles>
        {AMOUNTS.map((name) => (
          <Tile key={name} {...texts.tiles[name]} value={formatMoney(report[name], currency)} />
        ))}
        {COUNTS.map((name) => (
          <Tile key={name} {...texts.tiles[name]} value={report[name].toLocaleString()} />
        ))}
        {EXTRAS.filter((name) => report[name] !== 0).map((name) => (
          <Tile key={name} {...texts.extras[name]} value={formatMoney(report[name], currency)} />
        ))}
      </Tiles>
      {creditedTotal !== 0 && (
        <p className={styles.note}>{texts.credited(formatMoney(creditedTotal, currency))}</p>
      )}
      {writtenOffTotal !== 0 && (
        <p className={styles.note}>{texts.writtenOff(formatMoney(writtenOffTotal, currency))}</p>
      )}
      {hasSales && report.from !== report.to && <SalesByDay report={report} />}
      {hasSales ? (
        <SalesByHour report={report} />
      ) : (
        <Card flush>
          <Empty icon={ChartColumn} title={texts.noSales} text={texts.noSalesDetail} />
        </Card>
      )}
      <Card title={homeTexts.topSellers.title} hint={texts.topSellers} flush>
        {topSellingItems.length > 0 ? (
          <TopSellers items={topSellingItems} />
        ) : (
          <p className={styles.none}>{texts.nothing}</p>
        )}
      </Card>
      {hasSales && <Breakdowns report={report} />}
      <PrepTimes report={report} />
    </>
  );
}

const auditLink = (
  <Link className={buttonLook({ size: 'small' })} to={PLACES.audit.path}>
    <ScrollText size="1.25em" aria-hidden />
    {PLACES.audit.title}
  </Link>
);

/** What is asked for lives in the address, so that a report survives a reload and can be bookmarked. */
export default function Reports(): ReactNode {
  const store = useStore();
  const [query, setQuery] = useSearchParams();
  const asked = reportsApi.read.input.safeParse(Object.fromEntries(query)).data;
  const type = TYPES.find((each) => each === asked?.type) ?? 'today';
  const period = type === 'custom' ? { type, from: asked?.from ?? '', to: asked?.to ?? '' } : { type };
  const read = useRead(reportsApi.read, { ...period, currency: asked?.currency }, { topics: TOPICS });
  const filter = <PeriodFilter types={TYPES} value={period} onChange={(chosen) => setQuery({ ...chosen })} />;

  return (
    <Page
      title={texts.title}
      lead={texts.lead}
      actions={
        <>
          {auditLink}
          <ExportReports period={period} currency={asked?.currency} />
          {filter}
        </>
      }
    >
      <FreshnessLine />
      <Loaded read={read} failed={texts.loadFailed}>
        {(report) => {
          const currencies = [
            ...new Set([store.currency, report.currency, ...report.otherCurrencies]),
          ].sort();
          return (
            <>
              <div className={styles.scope}>
                <h2>{daysInWords(report)}</h2>
                {currencies.length > 1 && (
                  <>
                    <p className={styles.note}>{texts.otherCurrencies}</p>
                    <Segments
                      label={texts.currency}
                      options={currencies.map((value) => ({ value, label: value }))}
                      value={report.currency}
                      onChange={(currency) => setQuery({ ...Object.fromEntries(query), currency })}
                    />
                  </>
                )}
              </div>
              <Figures key={`${report.from} ${report.to} ${report.currency}`} report={report} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
