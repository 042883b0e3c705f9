import type { CreditNoteRow, OrderItemRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { giveBack } from '#shared/money/give-back.ts';
import { minor } from '#shared/money/money.ts';
import { addUp } from '#shared/money/pricing.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { audit } from '../audit/audit.ts';
import { enterPayment } from '../bills/enter-payment.ts';
import { creditNoteNo, invoiceNo, nextNumber } from '../bills/numbering.ts';
import { readHouseRules } from '../house-rules/house-rules.ts';
import type { Paper } from '../paper.ts';
import { readStore } from '../settings/store.ts';
import { leftToRefund, type CreditLine, type LeftToRefund } from './left-to-refund.ts';

/** Why money goes back, and where. */
export interface Grounds {
  reason?: string | null;
  paymentTypeId?: string | null;
  tillId?: string | null;
}

/** Takes these lines off an invoice, and gives their money back the way it was paid. */
export async function issueCreditNote(
  context: CommandContext,
  paper: Paper,
  { invoice, ways }: LeftToRefund,
  lines: CreditLine[],
  { reason = null, paymentTypeId, tillId }: Grounds,
): Promise<CreditNoteRow> {
  const { db, user } = context;
  const { id: billId, currency } = invoice;
  const note: CreditNoteRow = {
    id: newId(),
    billId,
    ...(await nextNumber(db, 'creditNotes')),
    ...addUp(lines),
    lines,
    reason,
    currency,
    businessDay: businessDayOf(db.now, await readStore(db)),
    issuedAt: db.now,
    issuedBy: user.id,
  };
  await db.insert('creditNotes', note);

  const { cashRounding } = await readHouseRules(db);
  const given = giveBack(ways, note.total, { firstTo: paymentTypeId, cashRounding, currency });
  for (const way of given) {
    const [amount, rounding] = [minor(0 - way.amount), minor(0 - way.rounding)];
    await enterPayment(
      context,
      { ...way, amount, rounding, tendered: minor(amount + rounding), tillId },
      { billId, creditNoteId: note.id, currency, takenAt: db.now },
    );
  }
  await audit(context, {
    kind: 'refund',
    subject: `Invoice ${invoiceNo(invoice)}`,
    detail: [creditNoteNo(note), ...given.flatMap(({ title }) => title ?? [])].join(', '),
    reason,
    amount: note.total,
    currency,
  });
  const inCash = given.some(({ kind }) => kind === 'cash');
  await paper.creditIssued(context, { creditNoteId: note.id, inCash, tillId });
  return note;
}

/** Gives back what is left of these items, on every invoice that has a part of them. */
export async function creditItems(
  context: CommandContext,
  paper: Paper,
  orderId: string,
  items: readonly OrderItemRow[],
  grounds: Grounds,
): Promise<void> {
  const billed = await context.db.findAll('billLines', { orderId }, 'id');
  for (const billId of new Set(billed.map((line) => line.billId))) {
    const left = await leftToRefund(context.db, billId);
    const lines = left.lines.filter(({ orderItemId }) => items.some(({ id }) => id === orderItemId));
    if (lines.length > 0) await issueCreditNote(context, paper, left, lines, grounds);
  }
}
