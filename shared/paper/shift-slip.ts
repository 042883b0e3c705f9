import type { LooseEnds, ShiftReport, Takings } from '#shared/api/shift-report.ts';
import { formatFigure, formatMoney, minor, toMajor, toMinor } from '#shared/money/money.ts';
import { printedTime } from './printed-time.ts';
import { shiftTexts as texts } from './shift-texts.ts';
import { banner, centred, flushLeft, row, ruled, type Slip } from './slip.ts';
import { texts as paperTexts } from './texts.ts';

const BOLD = { bold: true } as const;
const STRONG = { size: 'tall', bold: true } as const;

function section(title: string, rows: Slip): Slip {
  return rows.length > 0 ? [...flushLeft(title, BOLD), ...rows] : [];
}

/** A line that is left off when there is nothing to say. */
function ifAny(text: string, amount: number, currency: string): Slip {
  return amount === 0 ? [] : [row(text, formatFigure(amount, currency))];
}

function heading({ storeName, title, zNo, timeZone, date, openedAt, openedBy, closedBy }: ShiftReport): Slip {
  const when = printedTime(date, timeZone);
  return [
    ...centred(storeName, BOLD),
    ...banner(zNo ? texts.z : texts.x),
    ...centred(zNo ?? texts.stillOpen, BOLD),
    ...centred(title, STRONG),
    ...flushLeft(texts.opened(printedTime(openedAt, timeZone), openedBy)),
    ...flushLeft(closedBy === null ? texts.drawn(when) : texts.closed(when, closedBy)),
  ];
}

function sales({ currency, totals, invoices, creditNotes, writeOffs }: Takings): Slip {
  const figure = (amount: number): string => formatFigure(amount, currency);
  return section(texts.sales(currency), [
    row(texts.counted(texts.invoices, invoices), figure(totals.invoiced)),
    row(texts.counted(texts.refunds, creditNotes), figure(-totals.refunded)),
    row(texts.net, formatMoney(totals.total, currency), STRONG),
    row(texts.beforeTax, figure(totals.subtotal)),
    row(texts.tax, figure(totals.taxTotal)),
    ...ifAny(texts.discounts, totals.discounts, currency),
    ...ifAny(texts.service, totals.service, currency),
    ...ifAny(texts.counted(texts.writeOffs, writeOffs), totals.writtenOff, currency),
  ]);
}

function payments({ currency, totals, byPaymentType }: Takings): Slip {
  if (byPaymentType.length === 0) return [];
  const ahead = toMajor(minor(toMinor(totals.paid, currency) - toMinor(totals.total, currency)), currency);
  return section(texts.byPaymentType, [
    ...byPaymentType.map(({ title, payments: count, total }) =>
      row(texts.counted(title ?? texts.noType, count), formatFigure(total, currency)),
    ),
    row(texts.paid, formatFigure(totals.paid, currency), BOLD),
    ...ifAny(ahead > 0 ? texts.paidAhead : texts.paidBefore, Math.abs(ahead), currency),
    ...ifAny(texts.rounding, totals.rounding, currency),
  ]);
}

function breakdowns({ currency, totals, byTax, byStaff, byPaymentType }: Takings): Slip[] {
  const figure = (amount: number): string => formatFigure(amount, currency);
  const tipped = [
    ...byPaymentType.flatMap(({ title, tips }) => ifAny(title ?? texts.noType, tips, currency)),
    ...(totals.tips === 0 ? [] : [row(texts.allTips, figure(totals.tips), BOLD)]),
    ...byStaff.flatMap(({ name, tips }) => ifAny(texts.tipsOf(name), tips, currency)),
  ];
  return [
    section(
      texts.byTax,
      byTax.flatMap(({ title, rate, type, base, amount }) => [
        row(texts.taxName(title, rate, type === 'inclusive'), figure(amount)),
        ...flushLeft(texts.taxedOn(figure(base))),
      ]),
    ),
    section(
      texts.byStaff,
      byStaff.map(({ name, invoices, total }) => row(texts.counted(name, invoices), figure(total))),
    ),
    section(texts.tips, tipped),
  ];
}

function cashTaken({ currency, cash }: Takings): Slip {
  return [
    ...ifAny(texts.cashPayments, cash.payments, currency),
    ...ifAny(texts.cashTips, cash.tips, currency),
    ...ifAny(texts.rounding, cash.rounding, currency),
    ...ifAny(texts.cashRefunds, -cash.refunds, currency),
  ];
}

function cashUp({ currency, drawer, takings }: ShiftReport): Slip[] {
  const figure = (amount: number): string => formatFigure(amount, currency);
  const { counted, overShort } = drawer;
  const worth = (value: number, count: number): number =>
    toMajor(minor(toMinor(value, currency) * count), currency);
  return [
    section(texts.cash(currency), [
      row(texts.float, figure(drawer.float)),
      ...takings.slice(0, 1).flatMap(cashTaken),
      ...ifAny(texts.cashIn, drawer.cashIn, currency),
      ...ifAny(texts.cashOut, -drawer.cashOut, currency),
      row(texts.expected, figure(drawer.expected), BOLD),
      ...(counted === null ? [] : [row(texts.count, figure(counted), BOLD)]),
      ...(overShort === null
        ? []
        : [row(texts.overShort(overShort), formatMoney(overShort, currency), STRONG)]),
    ]),
    ...takings.slice(1).map((other) => {
      const taken = cashTaken(other);
      return section(
        texts.cash(other.currency),
        taken.length > 0 ? [...taken, ...flushLeft(texts.notCounted)] : [],
      );
    }),
    section(
      texts.moves,
      drawer.moves.map(({ reason, by, amount }) => row(texts.move(reason, by), figure(amount))),
    ),
    section(
      texts.pieces,
      drawer.pieces.map(({ value, count }) =>
        row(texts.piece(count, figure(value)), figure(worth(value, count))),
      ),
    ),
  ];
}

export function unpaidOrderName({ token, table }: LooseEnds['unpaidOrders'][number]): string {
  return [paperTexts.tokens([token]), ...(table ? [paperTexts.table(table)] : [])].join(', ');
}

function leftOpen({ unpaidOrders, offlineTills }: LooseEnds): Slip[] {
  return [
    section(
      texts.unpaid,
      unpaidOrders.map((order) => row(unpaidOrderName(order), formatMoney(order.total, order.currency))),
    ),
    section(texts.offline, flushLeft(offlineTills.join(', '))),
  ];
}

/** An X or a Z. Late sales are never on it, so that every copy of a Z says the same. */
export function shiftSlip(report: ShiftReport): Slip {
  return ruled(
    heading(report),
    ...report.takings.flatMap((takings) => [sales(takings), payments(takings), ...breakdowns(takings)]),
    ...cashUp(report),
    ...(report.looseEnds ? leftOpen(report.looseEnds) : []),
  );
}
