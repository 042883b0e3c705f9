import { useEffect, useRef, useState } from 'react';
import { v7 as uuid } from 'uuid';
import { Unreachable } from '#kit/api/request.ts';
import { keptPayment, sendPayment, type SentPayment } from './kept-payment.ts';
import type { Paid } from './paid-dialog.tsx';
import { useRequest } from './use-request.ts';

const RETRY_MS = 3000;

/** `pay` leaves the orders open, for food that is still to come. */
export type Settlement = SentPayment['settlement'];

type Asked = Pick<SentPayment, 'bill' | 'part'>;

interface Payment {
  stage: 'open' | 'sending' | 'unanswered';
  problem: string | null;
  /** Resolves to null when it was refused, or its dialog was closed first. */
  send: (asked: Asked) => Promise<Paid | null>;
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

  async function untilAnswered(sent: SentPayment): Promise<Paid | null> {
    setUnanswered(false);
    while (isShown.current) {
      try {
        return await sendPayment(sent);
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
        setUnanswered(true);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    return null;
  }

  function send(asked: Asked): Promise<Paid | null> {
    const sent = { settlement, idempotencyKey: uuid(), currency, ...asked };
    keptPayment.write(sent);
    return run(untilAnswered(sent).finally(() => keptPayment.write(null)));
  }

  const waiting = unanswered ? 'unanswered' : 'sending';
  return { stage: busy ? waiting : 'open', problem, send };
}
