import { toast } from 'react-hot-toast';
import { texts } from '../texts.ts';

/** An order with no invoice yet prints as an unpaid bill. */
export type Printable = { invoiceId: string } | { invoiceId: null; orderId: string };

export function popUp(address: string): Window | null {
  const opened = window.open(address, '_blank', 'width=400,height=400');
  if (!opened) toast.error(texts.printWindowBlocked);
  return opened;
}

export function receiptAddress(sale: Printable): string {
  if (sale.invoiceId === null) return `/print-receipt?order=${encodeURIComponent(sale.orderId)}`;
  return `/print-receipt?invoice=${encodeURIComponent(sale.invoiceId)}`;
}
