import { ScrollText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { FreshnessLine } from '#back-office/cloud-link/freshness-line.tsx';
import { ExportButton, offer } from '#back-office/exports/export-button.tsx';
import { useStore } from '#back-office/shell/store-context.ts';
import { auditTexts as texts } from '#back-office/texts/audit.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { Card } from '#back-office/ui/card.tsx';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { Pager } from '#back-office/ui/pager.tsx';
import { PeriodFilter, type ChosenPeriod } from '#back-office/ui/period-filter.tsx';
import { Badge } from '#kit/ui/badge.tsx';
import { SelectField } from '#kit/ui/field.tsx';
import { AUDIT_KINDS, auditApi, type AuditEntry, type AuditKind } from '#shared/api/audit.ts';
import { exportsApi } from '#shared/api/exports.ts';
import { PERIOD_TYPES } from '#shared/api/period.ts';
import { formatMoney } from '#shared/money/money.ts';
import styles from './audit.module.css';

const TYPES = PERIOD_TYPES.filter((type) => type !== 'tomorrow');
const PER_PAGE = 50;

interface Asked {
  period: ChosenPeriod<(typeof TYPES)[number]>;
  kind?: AuditKind;
  page: number;
}

/** A left-to-right mark ends each listed dish, or an Arabic title would take the next one's quantity. */
const inOrder = (detail: string): string => detail.replaceAll(', ', '\u200E, ');

function Entries({ entries }: { entries: readonly AuditEntry[] }): ReactNode {
  const { dateTime } = useStore();
  const columns: Column<AuditEntry>[] = [
    { title: texts.columns.when, cell: ({ date }) => <span className={styles.when}>{dateTime(date)}</span> },
    {
      title: texts.columns.kind,
      cell: ({ kind, amount }) => (
        <Badge tone={amount === null ? 'neutral' : 'warn'}>{texts.kinds[kind]}</Badge>
      ),
    },
    {
      title: texts.columns.what,
      cell: ({ subject, detail }) => (
        <>
          <p className={styles.subject}>
            <bdi>{subject}</bdi>
          </p>
          <p className={styles.soft}>{detail && inOrder(detail)}</p>
        </>
      ),
    },
    { title: texts.columns.reason, cell: ({ reason }) => reason && <bdi>{reason}</bdi> },
    {
      title: texts.columns.who,
      cell: ({ by, approvedBy }) => (
        <>
          <p className={styles.who}>
            <bdi>{by}</bdi>
          </p>
          {approvedBy && (
            <p className={styles.soft}>
              {texts.approvedBy} <bdi>{approvedBy}</bdi>
            </p>
          )}
        </>
      ),
    },
    {
      title: texts.columns.amount,
      align: 'end',
      cell: ({ amount, currency }) => amount !== null && currency && formatMoney(amount, currency),
    },
  ];
  return <DataTable label={texts.title} columns={columns} rows={entries} keyOf={({ id }) => id} stacks />;
}

export default function Audit(): ReactNode {
  const [{ period, kind, page }, setAsked] = useState<Asked>({ period: { type: 'last_7days' }, page: 1 });
  const read = useRead(
    auditApi.list,
    { ...period, kind, page, perPage: PER_PAGE },
    { topics: ['audit'], keepPreviousData: true },
  );
  const actions = (
    <>
      <ExportButton files={[offer(exportsApi.audit, { ...period, kind })]} />
      <PeriodFilter
        types={TYPES}
        value={period}
        onChange={(chosen) => setAsked({ period: chosen, kind, page: 1 })}
      />
    </>
  );
  return (
    <Page title={texts.title} lead={texts.lead} actions={actions}>
      <FreshnessLine />
      <SelectField
        className={styles.kind}
        label={texts.show}
        value={kind ?? ''}
        onChange={({ target }) => setAsked({ period, kind: AUDIT_KINDS[target.selectedIndex - 1], page: 1 })}
      >
        <option value="">{texts.everything}</option>
        {AUDIT_KINDS.map((each) => (
          <option key={each} value={each}>
            {texts.kinds[each]}
          </option>
        ))}
      </SelectField>
      <Card flush>
        <Loaded read={read} failed={commonTexts.listFailed}>
          {(entries) =>
            entries.length > 0 ? <Entries entries={entries} /> : <Empty icon={ScrollText} {...texts.none} />
          }
        </Loaded>
      </Card>
      <Pager
        page={page}
        hasNext={read.data?.length === PER_PAGE}
        onPage={(next) => setAsked({ period, kind, page: next })}
      />
    </Page>
  );
}
