import { useMemo, useState, type ReactNode } from 'react';
import { importTexts } from '#back-office/texts/imports.ts';
import { Card } from '#back-office/ui/card.tsx';
import { DataTable, type Column } from '#back-office/ui/data-table.tsx';
import { Pager } from '#back-office/ui/pager.tsx';
import { Segments } from '#back-office/ui/segments.tsx';
import { Badge, type Tone } from '#kit/ui/badge.tsx';
import { classes } from '#kit/ui/classes.ts';
import type { ImportOutcome, PreviewRow, Problem } from '#shared/api/imports.ts';
import { groupBy } from '#shared/group-by.ts';
import styles from './imports.module.css';

const { rows: texts, leftOut } = importTexts;

type Action = PreviewRow['action'];

const ACTIONS: Action[] = ['create', 'update', 'unchanged', 'skip'];
const TONES: Record<Action, Tone> = { create: 'good', update: 'accent', unchanged: 'neutral', skip: 'bad' };

const ROW_COLUMNS: Column<PreviewRow>[] = [
  { title: texts.row, cell: ({ row }) => row },
  { title: texts.name, cell: ({ name }) => <bdi>{name}</bdi> },
  { title: texts.action, cell: ({ action }) => <Badge tone={TONES[action]}>{texts.actions[action]}</Badge> },
  { title: texts.detail, cell: ({ detail }) => detail },
];

const PROBLEM_COLUMNS: Column<Problem>[] = [
  { title: texts.row, cell: ({ row }) => row },
  { title: leftOut.why, cell: ({ message }) => message },
];

interface PagedProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  perPage: number;
  className?: string;
}

function Paged<Row>({ label, columns, rows, perPage, className }: PagedProps<Row>): ReactNode {
  const [asked, onPage] = useState(1);
  const pages = Math.ceil(rows.length / perPage);
  const page = Math.min(asked, pages);
  const before = (page - 1) * perPage;
  const shown = rows.slice(before, before + perPage);
  return (
    <div className={classes(styles.paged, className)}>
      <DataTable {...{ label, columns }} rows={shown} keyOf={(row) => String(shown.indexOf(row))} />
      {pages > 1 && (
        <Pager
          summary={texts.range(before + 1, before + shown.length, rows.length)}
          {...{ page, pages, onPage }}
        />
      )}
    </div>
  );
}

export function Rows({ rows }: { rows: PreviewRow[] }): ReactNode {
  const [asked, setAsked] = useState<Action | 'all'>('all');
  const byAction = useMemo(() => groupBy(rows, ({ action }) => action), [rows]);
  const present = ACTIONS.filter((action) => byAction.has(action));
  const only = present.find((action) => action === asked);
  const options = [
    { value: 'all' as const, label: texts.all },
    ...present.map((value) => ({ value, label: texts.actions[value] })),
  ];
  if (rows.length === 0) return null;
  const filter = present.length > 1 && (
    <div className={styles.filter}>
      <Segments label={texts.filter} options={options} value={only ?? 'all'} onChange={setAsked} />
    </div>
  );
  return (
    <Card title={texts.title} hint={texts.hint} actions={filter} flush>
      <Paged
        key={only}
        className={styles.rows}
        label={texts.title}
        columns={ROW_COLUMNS}
        rows={(only && byAction.get(only)) ?? rows}
        perPage={25}
      />
    </Card>
  );
}

interface ProblemsProps {
  title: string;
  hint: string;
  problems: readonly Problem[];
}

export function Problems({ title, hint, problems }: ProblemsProps): ReactNode {
  if (problems.length === 0) return null;
  return (
    <Card {...{ title, hint }} className={styles.problems} flush>
      <Paged label={title} columns={PROBLEM_COLUMNS} rows={problems} perPage={10} />
    </Card>
  );
}

/** A preview's problems, less those that its skipped rows already tell. */
export function LeftOut({ outcome: { rows, problems } }: { outcome: ImportOutcome }): ReactNode {
  const parts = useMemo(() => {
    const skips = new Map(
      rows.flatMap(({ row, action, detail }) => (action === 'skip' ? [[row, detail]] : [])),
    );
    return problems.filter(({ row, message }) => {
      const why = skips.get(row);
      return why === undefined || !message.endsWith(why);
    });
  }, [rows, problems]);
  return <Problems title={leftOut.title(parts.length)} hint={leftOut.hint} problems={parts} />;
}
