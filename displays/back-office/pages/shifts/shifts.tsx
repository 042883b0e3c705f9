import { Banknote, Info } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { FreshnessLine } from '#back-office/cloud-link/freshness-line.tsx';
import { ExportButton, offer } from '#back-office/exports/export-button.tsx';
import { useStore } from '#back-office/shell/store-context.ts';
import { shiftTexts as texts } from '#back-office/texts/shifts.ts';
import { Card } from '#back-office/ui/card.tsx';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { Empty, Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { Pager } from '#back-office/ui/pager.tsx';
import { useUser } from '#kit/api/session.ts';
import { overShortInWords } from '#kit/paper/shift-report-view.tsx';
import { Badge } from '#kit/ui/badge.tsx';
import { Banner } from '#kit/ui/banner.tsx';
import { Button } from '#kit/ui/button.tsx';
import { isManager } from '#shared/access/scopes.ts';
import { exportsApi } from '#shared/api/exports.ts';
import { shiftBookApi, type ListedShift } from '#shared/api/shifts.ts';
import { ShiftDialog } from './shift-dialog.tsx';
import styles from './shifts.module.css';

function When({ at, by }: { at: number; by: string | null }): ReactNode {
  return (
    <>
      {useStore().dateTime(at)}
      <span className={styles.second}>
        <bdi>{by}</bdi>
      </span>
    </>
  );
}

function Outcome({ overShort, overShortWithLate, latePayments, currency }: ListedShift): ReactNode {
  if (overShort === null || overShortWithLate === null) return null;
  return (
    <>
      <Badge tone={overShort === 0 ? 'good' : 'warn'}>{overShortInWords(overShort, currency)}</Badge>
      {latePayments > 0 && (
        <span className={styles.second}>
          {texts.late(latePayments, overShortInWords(overShortWithLate, currency))}
        </span>
      )}
    </>
  );
}

export default function Shifts(): ReactNode {
  const [page, setPage] = useState(1);
  const [viewed, setViewed] = useState<ListedShift | null>(null);
  const read = useRead(shiftBookApi.list, { page }, { topics: ['shifts', 'sales'] });
  const { money } = useStore();
  const user = useUser();
  const maySeeX = user !== null && isManager(user);
  const titles = texts.columns;
  const columns: Column<ListedShift>[] = [
    { title: titles.shift, cell: ({ title }) => <strong dir="auto">{title}</strong> },
    { title: titles.opened, cell: ({ openedAt, openedBy }) => <When at={openedAt} by={openedBy} /> },
    {
      title: titles.closed,
      cell: ({ closedAt, closedBy }) =>
        closedAt === null ? <Badge tone="accent">{texts.open}</Badge> : <When at={closedAt} by={closedBy} />,
    },
    {
      title: titles.counted,
      align: 'end',
      cell: ({ counted, currency }) => counted !== null && money(counted, currency),
    },
    { title: titles.overShort, cell: (shift) => <Outcome {...shift} /> },
    {
      title: titles.report,
      align: 'end',
      cell: (shift) =>
        (shift.zNo !== null || maySeeX) && (
          <Button
            size="small"
            aria-label={shift.zNo ?? texts.xOf(shift.title)}
            onClick={() => setViewed(shift)}
          >
            {shift.zNo ?? texts.x}
          </Button>
        ),
    },
  ];
  return (
    <Page
      title={texts.title}
      lead={texts.lead}
      actions={<ExportButton files={[offer(exportsApi.shifts, {})]} />}
    >
      <FreshnessLine />
      <Loaded read={read}>
        {({ shifts, hasNext, outside }) => (
          <>
            {outside > 0 && (
              <Banner tone="note" icon={Info}>
                {texts.outside(outside)}
              </Banner>
            )}
            <Card flush>
              {shifts.length === 0 ? (
                <Empty icon={Banknote} title={texts.none} text={texts.noneDetail} />
              ) : (
                <DataTable
                  label={texts.title}
                  columns={columns}
                  rows={shifts}
                  keyOf={({ id }) => id}
                  stacks
                />
              )}
            </Card>
            <Pager {...{ page, hasNext }} onPage={setPage} />
          </>
        )}
      </Loaded>
      {viewed && <ShiftDialog shift={viewed} onClose={() => setViewed(null)} />}
    </Page>
  );
}
