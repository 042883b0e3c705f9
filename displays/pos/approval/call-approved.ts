import { v4 as uuid } from 'uuid';
import * as z from 'zod';
import { create } from 'zustand';
import { call } from '#kit/api/call.ts';
import { Refused, type RequestOptions } from '#kit/api/request.ts';
import { needsManager } from '#shared/api/approvals.ts';
import type { Endpoint, ReplyOf, Sent } from '#shared/api/endpoint.ts';

export interface Asking {
  /** The hub's words for what needs a manager. */
  why: string;
  /** Rejects if the PIN is wrong, and the manager may try again. */
  approve: (approval: string) => Promise<void>;
  giveUp: () => void;
}

export const useAsking = create<Asking | null>(() => null);

const wrongApproval = z.object({ wrongApproval: z.literal(true) });

const mayTryAgain = (error: unknown): boolean =>
  error instanceof Refused && (error.status === 429 || wrongApproval.safeParse(error.reply).success);

/** As `call`. If the hub wants a manager, one is asked for their PIN and the command is sent again with it. */
export async function callApproved<E extends Endpoint>(
  endpoint: E,
  sent: Sent<E>,
  given: RequestOptions = {},
): Promise<ReplyOf<E>> {
  const options = { idempotencyKey: uuid(), ...given };
  try {
    return await call(endpoint, sent, options);
  } catch (refusal) {
    if (!(refusal instanceof Refused && needsManager.safeParse(refusal.reply).success)) throw refusal;
    const answered = new Promise<ReplyOf<E>>((resolve, reject) => {
      const approve = (approval: string): Promise<void> =>
        call(endpoint, sent, { ...options, approval }).then(resolve, (error: Error) => {
          if (mayTryAgain(error)) throw error;
          reject(error);
        });
      useAsking.getState()?.giveUp();
      useAsking.setState({ why: refusal.message, approve, giveUp: () => reject(refusal) }, true);
    });
    const asking = useAsking.getState();
    return answered.finally(() => useAsking.getState() === asking && useAsking.setState(null, true));
  }
}
