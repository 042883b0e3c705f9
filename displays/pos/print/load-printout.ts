import { call } from '#kit/api/call.ts';
import { hubNow } from '#kit/live/hub-clock.ts';
import { handedReport } from '#kit/paper/shift-printout.ts';
import { billsApi } from '#shared/api/bills.ts';
import { receiptApi, type Receipt } from '#shared/api/receipt.ts';
import { refundsApi } from '#shared/api/refunds.ts';
import { creditNoteSlip } from '#shared/paper/credit-note-slip.ts';
import { receiptSlip } from '#shared/paper/receipt-slip.ts';
import { shiftSlip } from '#shared/paper/shift-slip.ts';
import { shiftTexts } from '#shared/paper/shift-texts.ts';
import { banner, type Slip } from '#shared/paper/slip.ts';
import { texts as paperTexts } from '#shared/paper/texts.ts';
import { tokenSlip } from '#shared/paper/token-slip.ts';
import { texts } from './texts.ts';

export interface Printout {
  title: string;
  paperWidth: number;
  slips: Slip[];
}

function fetchReceipt(query: URLSearchParams): Promise<Receipt> | null {
  const orderIds = query.get('bill')?.split(',');
  if (orderIds) return call(billsApi.read, { orderIds, shareId: query.get('share') });
  const [invoiceId, orderId] = [query.get('invoice'), query.get('order')];
  if (invoiceId) return call(receiptApi.ofInvoice, { invoiceId });
  return orderId ? call(receiptApi.ofOrder, { orderId }) : null;
}

function shiftPrintout(): Printout | null {
  const handed = handedReport.read();
  if (!handed) return null;
  const { report, reprint } = handed;
  // Reloading this window prints it again.
  handedReport.write({ report, reprint: report.zNo !== null });
  const slip = [...banner(reprint && paperTexts.reprint), ...shiftSlip(report)];
  return { title: shiftTexts.title(report), paperWidth: report.paperWidth, slips: [slip] };
}

/** What the window's address asks for, or null when it names nothing. */
export async function loadPrintout({ pathname, search }: Location): Promise<Printout | null> {
  if (search === '?shift') return shiftPrintout();
  const query = new URLSearchParams(search);
  const creditNoteId = query.get('creditNote');
  if (creditNoteId) {
    const note = await call(refundsApi.creditNote, { creditNoteId });
    return {
      title: note.creditNoteNo,
      paperWidth: note.printSettings.pageFormat,
      slips: [creditNoteSlip(note)],
    };
  }
  const receipt = await fetchReceipt(query);
  if (!receipt) return null;
  const { pageFormat: paperWidth, printToken } = receipt.printSettings;
  const token = tokenSlip(receipt.tokens.join(', '), hubNow(), receipt);
  if (pathname.toLowerCase().startsWith('/print-token'))
    return { title: texts.token, paperWidth, slips: [token] };
  // A bill for several rounds comes at the end of a meal, when nobody is waiting to be called.
  const withToken = printToken && receipt.tokens.length === 1 && !receipt.share && receipt.due === undefined;
  return { title: texts.receipt, paperWidth, slips: [receiptSlip(receipt), ...(withToken ? [token] : [])] };
}
