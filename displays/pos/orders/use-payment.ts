import { useEffect, useRef, useState } from 'react';
import { v7 as uuid } from 'uuid';
import { call } from '#kit/api/call.ts';
import { Unreachable } from '#kit/api/request.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import { ordersApi } from '#shared/api/orders.ts';
import { keptPayment, type SentPayment } from './kept-payment.ts';
import { useRequest } from './use-request.ts';

const RETRY_MS = 3000;

/** `pay` leaves the orders open, for food that is still to come. */
export type Settlement = SentPayment['settlement'];

type Bill = SentPayment['bill'];
type Receipt = ReplyOf<typeof ordersApi.pay>;

interface Payment {
  stage: 'open' | 'sending' | 'unanswered';
  problem: string | null;
  /** Resolves to null when it was refused, or its dialog was closed first. */
  send: (bill: Bill) => Promise<Receipt | null>;
}

/** A payment that gets no answer is sent again under the same key, so the hub repeats its reply and takes nothing twice. */
export function usePayment(settlement: Settlement, currency: string): Payment {
  const { busy, problem, run } = useRequest();
  const [unanswered, setUnanswered] = useState(false);
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  async function untilAnswered(bill: Bill, idempotencyKey: string): Promise<Receipt | null> {
    setUnanswered(false);
    while (isShown.current) {
      try {
        return await call(ordersApi[settlement], bill, { idempotencyKey });
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        setUnanswered(true);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    return null;
  }

  function send(bill: Bill): Promise<Receipt | null> {
    const idempotencyKey = uuid();
    keptPayment.write({ settlement, idempotencyKey, currency, bill });
    return run(untilAnswered(bill, idempotencyKey).finally(() => keptPayment.write(null)));
  }

  const waiting = unanswered ? 'unanswered' : 'sending';
  return { stage: busy ? waiting : 'open', problem, send };
}
