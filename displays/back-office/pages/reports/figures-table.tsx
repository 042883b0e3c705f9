import { useState, type ReactNode } from 'react';
import { commonTexts } from '#back-office/texts/common.ts';
import { reportTexts as texts } from '#back-office/texts/reports.ts';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { Pager } from '#back-office/ui/pager.tsx';
import { SearchBox } from '#back-office/ui/search-box.tsx';
import { formatMoney } from '#shared/money/money.ts';
import styles from './reports.module.css';

export type Figure = keyof typeof texts.columns;

export type Row<Name extends Figure> = { id: string; title: string } & Record<Name, number>;

const COUNTS: readonly Figure[] = ['invoices', 'quantity', 'payments', 'timed'];
const PAGE_SIZE = 10;

function written(name: Figure, value: number, currency: string): string {
  if (name === 'averageSeconds') return texts.prepTimes.duration(value);
  return COUNTS.includes(name) ? value.toLocaleString() : formatMoney(value, currency);
}

interface FiguresTableProps<Name extends Figure> {
  label: string;
  /** Over the rows' titles. */
  heading: string;
  figures: readonly Name[];
  rows: readonly Row<Name>[];
  currency: string;
  searchable?: boolean;
}

/** Titled rows of counts and amounts, a page at a time. */
export function FiguresTable<Name extends Figure>({
  label,
  heading,
  figures,
  rows,
  currency,
  searchable,
}: FiguresTableProps<Name>): ReactNode {
  const [wanted, setWanted] = useState({ text: '', page: 1 });
  const found = rows.filter(({ title }) => title.toLowerCase().includes(wanted.text.toLowerCase()));
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const page = Math.min(wanted.page, pages);
  const skipped = (page - 1) * PAGE_SIZE;
  const shown = found.slice(skipped, skipped + PAGE_SIZE);

  const columns: Column<Row<Name>>[] = [
    { title: heading, cell: ({ title }) => <bdi className={styles.title}>{title}</bdi> },
    ...figures.map((name) => ({
      title: texts.columns[name],
      align: 'end' as const,
      cell: (row: Record<Name, number>) => written(name, row[name], currency),
    })),
  ];
  return (
    <>
      {searchable && (rows.length > PAGE_SIZE || wanted.text) && (
        <div className={styles.search}>
          <SearchBox label={texts.search(heading)} onSearch={(text) => setWanted({ text, page: 1 })} />
        </div>
      )}
      {shown.length > 0 ? (
        <DataTable {...{ label, columns }} rows={shown} keyOf={({ id }) => id} stacks={figures.length > 2} />
      ) : (
        <p className={styles.none}>{wanted.text ? commonTexts.noResult : texts.nothing}</p>
      )}
      {pages > 1 && (
        <div className={styles.pager}>
          <Pager
            {...{ page, pages }}
            summary={texts.showing(skipped + 1, skipped + shown.length, found.length)}
            onPage={(next) => setWanted({ ...wanted, page: next })}
          />
        </div>
      )}
    </>
  );
}
