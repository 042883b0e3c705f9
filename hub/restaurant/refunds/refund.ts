import type { CommandContext } from '#core/http/api.ts';
import type { Received, ReplyOf } from '#shared/api/endpoint.ts';
import type { refundsApi } from '#shared/api/refunds.ts';
import { creditAmount, creditQuantity } from '#shared/money/credit.ts';
import { Refusal } from '#shared/refusal.ts';
import { needManager } from '../approvals/need-manager.ts';
import { invoiceNo } from '../bills/numbering.ts';
import { inWords, typedAmount } from '../discounts/typed-amount.ts';
import type { Paper } from '../paper.ts';
import { creditNoteView } from './credit-note-view.ts';
import { issueCreditNote } from './credit-note.ts';
import { leftToRefund, type CreditLine, type LeftToRefund } from './left-to-refund.ts';

type Asked = Received<typeof refundsApi.refund>;

function byAmount({ invoice, lines, total }: LeftToRefund, major: Asked['amount']): CreditLine[] {
  const amount = major == null ? total : typedAmount(major, invoice.currency);
  if (amount > total) {
    const left = inWords(total, invoice.currency);
    throw new Refusal(409, `Only ${left} of invoice ${invoiceNo(invoice)} is left to refund.`);
  }
  return creditAmount(lines, amount);
}

function byLines({ invoice, lines }: LeftToRefund, chosen: NonNullable<Asked['lines']>): CreditLine[] {
  const credited = chosen.map(({ lineId, quantity }, index) => {
    const line = lines.find(({ billLineId, orderItemId }) => [billLineId, orderItemId].includes(lineId));
    const named = `Line ${index + 1} of the refund`;
    if (!line)
      throw new Refusal(409, `${named} is not on invoice ${invoiceNo(invoice)}, or is already refunded.`);
    if (quantity && quantity > line.quantity)
      throw new Refusal(409, `${named} asks for ${quantity}, and only ${line.quantity} can be refunded.`);
    return creditQuantity(line, quantity ?? line.quantity);
  });
  if (new Set(credited.map(({ billLineId }) => billLineId)).size < credited.length)
    throw new Refusal(400, 'The refund lists one line twice.');
  return credited;
}

/** A restaurant's commands run one at a time, so two refunds at once cannot both find the same money left. */
export async function refund(
  context: CommandContext,
  paper: Paper,
  asked: Asked,
): Promise<ReplyOf<typeof refundsApi.refund>> {
  needManager(context, 'refund a bill');
  const left = await leftToRefund(context.db, asked.invoiceId);
  const invoice = `Invoice ${invoiceNo(left.invoice)}`;
  if (left.total === 0) throw new Refusal(409, `${invoice} has nothing left to refund.`);
  if (asked.paymentTypeId && !left.ways.some(({ paymentTypeId }) => paymentTypeId === asked.paymentTypeId))
    throw new Refusal(409, `${invoice} has nothing left that was paid with that payment type.`);

  const lines = asked.lines ? byLines(left, asked.lines) : byAmount(left, asked.amount);
  const note = await issueCreditNote(context, paper, left, lines, asked);
  const view = await creditNoteView(context.db, note);
  return {
    message: `Refunded ${inWords(note.total, note.currency)}. Credit note ${view.creditNoteNo}.`,
    ...view,
  };
}
