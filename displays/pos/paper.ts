import { toast } from 'react-hot-toast';
import { call } from '#kit/api/call.ts';
import { messageOf } from '#kit/api/request.ts';
import { popUp, receiptAddress, type Printable } from '#kit/paper/print-window.ts';
import { billPrintApi } from '#shared/api/bills.ts';
import { printingApi } from '#shared/api/printing.ts';
import type { Settings } from './live.ts';
import { fromThisTill } from './printers/this-till.ts';
import { texts } from './texts.ts';

function reportFailure(error: unknown): void {
  toast.error(messageOf(error, texts.requestFailed));
}

export function printReceipt(sale: Printable, { networkPrinters }: Settings): void {
  const { invoiceId } = sale;
  if (invoiceId && networkPrinters.receipt)
    call(printingApi.receipt, { invoiceId, ...fromThisTill() }).catch(reportFailure);
  else popUp(receiptAddress(sale));
}

export function printBill(
  bill: { orderIds: string[]; shareId?: string },
  { networkPrinters }: Settings,
): void {
  const { orderIds, shareId } = bill;
  if (networkPrinters.receipt) call(billPrintApi.print, { ...bill, ...fromThisTill() }).catch(reportFailure);
  else
    popUp(
      `/print-receipt?${new URLSearchParams({ bill: orderIds.join(), ...(shareId && { share: shareId }) })}`,
    );
}

export function printToken(orderId: string, { networkPrinters }: Settings): void {
  if (networkPrinters.receipt) call(printingApi.token, { orderId, ...fromThisTill() }).catch(reportFailure);
  else popUp(`/print-token?order=${encodeURIComponent(orderId)}`);
}

export function reprintTicket(orderId: string): void {
  call(printingApi.ticket, { orderId }).catch(reportFailure);
}

/**
 * Prints a sale's receipt where that is the browser's job. Call it in the tap itself: a window opened after the
 * hub has answered may be blocked, so it is opened now, and filled or closed once the outcome is known.
 */
export function printOnceSold(outcome: Promise<Printable | null>, settings: Settings): void {
  if (!settings.printSettings.isEnablePrint || settings.networkPrinters.receipt) return;
  const waiting = popUp('');
  void outcome.then((sale) =>
    sale ? waiting?.location.replace(location.origin + receiptAddress(sale)) : waiting?.close(),
  );
}
