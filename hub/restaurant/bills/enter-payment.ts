import type { PaymentRow } from '#core/db/tables.ts';
import { newId } from '#core/db/writer.ts';
import type { CommandContext } from '#core/http/api.ts';
import { ZERO } from '#shared/money/money.ts';
import { businessDayOf } from '#shared/time/business-day.ts';
import { readStore } from '../settings/store.ts';

export type Tender = Pick<PaymentRow, 'paymentTypeId' | 'title' | 'kind' | 'amount' | 'tendered'> &
  Partial<Pick<PaymentRow, 'tip' | 'rounding' | 'tillId'>>;

type Occasion = Pick<PaymentRow, 'billId' | 'creditNoteId' | 'currency' | 'takenAt'> &
  Partial<Pick<PaymentRow, 'reversesId'>>;

/** All money taken or given back is entered here. */
export async function enterPayment(
  { db, user }: CommandContext,
  { paymentTypeId, title, kind, amount, tendered, tip = ZERO, rounding = ZERO, tillId = null }: Tender,
  occasion: Occasion,
): Promise<PaymentRow> {
  const payment: PaymentRow = {
    id: newId(),
    reversesId: null,
    ...occasion,
    paymentTypeId,
    title,
    kind,
    amount,
    tendered,
    tip,
    rounding,
    tillId: tillId && (await db.find('tills', tillId)) ? tillId : null,
    businessDay: businessDayOf(occasion.takenAt, await readStore(db)),
    takenBy: user.id,
  };
  await db.insert('payments', payment);
  return payment;
}
