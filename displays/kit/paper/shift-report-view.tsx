import type { ReactNode } from 'react';
import type { ShiftReport } from '#shared/api/shift-report.ts';
import { formatMoney } from '#shared/money/money.ts';
import { shiftSlip } from '#shared/paper/shift-slip.ts';
import { shiftTexts as texts } from '#shared/paper/shift-texts.ts';
import { classes } from '../ui/classes.ts';
import { SlipView } from './slip-view.tsx';
import styles from './shift-report-view.module.css';

// On a screen the widest paper reads best, whatever the printer takes.
const SHOWN_WIDTH = 80;

export function overShortInWords(difference: number, currency: string): string {
  const verdict = texts.overShort(difference);
  return difference === 0
    ? verdict
    : `${formatMoney(Math.abs(difference), currency)} ${verdict.toLowerCase()}`;
}

function Verdict({ drawer: { counted, expected, overShort }, currency }: ShiftReport): ReactNode {
  if (counted === null || overShort === null) return null;
  return (
    <p className={classes(styles.note, overShort === 0 && styles.exact)}>
      <strong className={styles.verdict}>{overShortInWords(overShort, currency)}</strong>
      {texts.countedAgainst(formatMoney(counted, currency), formatMoney(expected, currency))}
    </p>
  );
}

function LateSales({ late, currency }: ShiftReport): ReactNode {
  if (!late) return null;
  const sums = late.takings
    .filter(({ invoices }) => invoices > 0)
    .map((each) => formatMoney(each.totals.total, each.currency));
  return (
    <p className={styles.note}>
      <strong>{texts.late.title(sums.join(', '))}</strong>
      <span>{texts.late.invoices(late.invoiceNos)}</span>
      <span>
        {texts.late.effect(formatMoney(late.expected, currency), overShortInWords(late.overShort, currency))}
      </span>
    </p>
  );
}

/** An X or a Z as it prints, under what a manager wants to know first. */
export function ShiftReportView({ report }: { report: ShiftReport }): ReactNode {
  return (
    <>
      <Verdict {...report} />
      <LateSales {...report} />
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long report must scroll by keyboard */}
      <section className={styles.paper} aria-label={texts.title(report)} tabIndex={0}>
        <SlipView slip={shiftSlip(report)} paperWidth={SHOWN_WIDTH} />
      </section>
    </>
  );
}
