import type { Api } from '#core/http/api.ts';
import { refundsApi } from '#shared/api/refunds.ts';
import type { Paper } from '../paper.ts';
import { printableCreditNote, refundableView } from './credit-note-view.ts';
import { refund } from './refund.ts';
import { todaysSales } from './todays-sales.ts';

export function refundRoutes(api: Api, paper: Paper): void {
  api.command(refundsApi.refund, (context, asked) => refund(context, paper, asked));
  api.read(refundsApi.refundable, ({ db }, { invoiceId }) => refundableView(db, paper, invoiceId));
  api.read(refundsApi.creditNote, ({ db }, { creditNoteId }) => printableCreditNote(db, creditNoteId));
  api.read(refundsApi.todaysSales, ({ db }, { q }) => todaysSales(db, q));
}
