import type { ReactNode } from 'react';
import { reportTexts as texts } from '#back-office/texts/reports.ts';
import { Card } from '#back-office/ui/card.tsx';
import type { Report } from '#shared/api/reports.ts';
import { FiguresTable, type Figure } from './figures-table.tsx';
import styles from './reports.module.css';

const TOTALS = ['subtotal', 'taxTotal', 'total'] as const;

interface BreakdownProps<Name extends Figure> {
  words: { title: string; hint: string; heading: string; unnamed?: string };
  figures: readonly Name[];
  rows: readonly ({ id: string; title: string | null } & Record<NoInfer<Name>, number>)[];
  currency: string;
}

function Breakdown<Name extends Figure>({ words, figures, rows, currency }: BreakdownProps<Name>): ReactNode {
  const { title, hint, heading, unnamed = '' } = words;
  const titled = rows.map((row) => ({ ...row, title: row.title ?? unnamed }));
  return (
    <Card {...{ title, hint }} flush>
      <FiguresTable<Name> label={title} rows={titled} searchable {...{ heading, figures, currency }} />
    </Card>
  );
}

export function Breakdowns({ report }: { report: Report }): ReactNode {
  const { currency, byItem, byCategory, byStaff, byPaymentType } = report;
  const taxes = report.byTax.map(({ title, rate, type, base, amount }) => {
    const named = texts.byTax.named(title, rate, type);
    return { id: named, title: named, base, amount };
  });
  return (
    <>
      <Breakdown words={texts.byItem} figures={['quantity', ...TOTALS]} rows={byItem} currency={currency} />
      <Breakdown
        words={texts.byCategory}
        figures={['quantity', ...TOTALS]}
        rows={byCategory}
        currency={currency}
      />
      <div className={styles.pair}>
        <Breakdown
          words={texts.byPaymentType}
          figures={['payments', 'total']}
          rows={byPaymentType}
          currency={currency}
        />
        <Breakdown words={texts.byTax} figures={['base', 'amount']} rows={taxes} currency={currency} />
      </div>
      <Breakdown words={texts.byStaff} figures={['invoices', ...TOTALS]} rows={byStaff} currency={currency} />
    </>
  );
}
