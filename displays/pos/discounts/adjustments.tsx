import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import type { Order, OrderItem } from '#shared/api/order.ts';
import type { Settings } from '../live.ts';

/** What changes a bill after it was rung, and so needs a manager. */
export type Adjustment =
  | { name: 'discount'; what: string; orders: readonly Order[]; item?: OrderItem }
  | { name: 'writeOff'; what: string; orders: readonly Order[] }
  | { name: 'discountAndPay'; orderId: string; settings: Settings }
  | { name: 'findSale'; settings: Settings }
  | { name: 'refund'; invoiceId: string };

const useAdjustment = create<Adjustment | null>(() => null);

export const adjust = (adjustment: Adjustment | null): void => useAdjustment.setState(adjustment, true);

const AdjustmentDialog = lazy(() => import('./adjustment-dialog.tsx'));

export function Adjustments(): ReactNode {
  const adjustment = useAdjustment();
  useEffect(() => () => adjust(null), []);
  return <Suspense>{adjustment && <AdjustmentDialog adjustment={adjustment} open={adjust} />}</Suspense>;
}
