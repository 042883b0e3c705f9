import { useEffect } from 'react';
import { toast } from 'react-hot-toast';
import * as z from 'zod';
import { call } from '#kit/api/call.ts';
import { messageOf, Unreachable } from '#kit/api/request.ts';
import { stored } from '#kit/device/stored.ts';
import { billsApi } from '#shared/api/bills.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { live } from '../live.ts';
import { texts } from '../texts.ts';
import type { Paid } from './paid-dialog.tsx';

const sentPayment = z.object({
  settlement: z.enum(['pay', 'payAndComplete']),
  idempotencyKey: z.string(),
  currency: z.string(),
  bill: z.object({
    orderIds: z.array(z.string()),
    subTotal: z.number(),
    taxTotal: z.number(),
    total: z.number(),
    paymentTypeId: z.string().optional(),
    tendered: z.number().nullable(),
    tillId: z.string().nullish(),
    tip: z.number().optional(),
    seen: z.string().optional(),
  }),
  /** Set when it is for one share, or for less than is due. */
  part: z.object({ shareId: z.string().optional(), amount: z.number() }).optional(),
});

export type SentPayment = z.output<typeof sentPayment>;

/** The payment that this tab has sent and has had no answer to. */
export const keptPayment = stored('servery.paying', sentPayment, 'sessionStorage');

export async function sendPayment({
  settlement,
  bill,
  part,
  idempotencyKey,
  currency,
}: SentPayment): Promise<Paid> {
  const options = { idempotencyKey };
  if (part)
    return { ...(await call(billsApi.pay, { ...bill, ...part, due: bill.total }, options)), currency };
  return { ...(await call(ordersApi[settlement], bill, options)), left: 0, currency };
}

let interrupted = keptPayment.read();

/** Asks again for the answer that a reload cut off, since only that has the guest's change in it. */
export function useInterruptedPayment(onPaid: (paid: Paid) => void): void {
  useEffect(() => {
    const ask = async (): Promise<void> => {
      if (!interrupted) return;
      const sent = interrupted;
      interrupted = null;
      try {
        onPaid(await sendPayment(sent));
      } catch (error) {
        if (error instanceof Unreachable) return void (interrupted = sent);
        toast.error(messageOf(error, texts.requestFailed));
      }
      keptPayment.write(null);
    };
    void ask();
    return live.onLive(() => void ask());
  }, [onPaid]);
}
