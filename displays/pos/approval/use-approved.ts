import { useState } from 'react';
import { v7 as uuid } from 'uuid';
import { Refused, Unreachable } from '#kit/api/request.ts';
import type { Endpoint, ReplyOf, Sent } from '#shared/api/endpoint.ts';
import { useRequest } from '../orders/use-request.ts';
import { callApproved } from './call-approved.ts';
import { texts } from './texts.ts';

interface Approved {
  busy: boolean;
  problem: string | null;
  /** Resolves to null when it failed, with the cause in `problem`. */
  send: <E extends Endpoint>(endpoint: E, sent: Sent<E>) => Promise<ReplyOf<E> | null>;
}

const KEY_IS_USED = 422;

/** A dialog's one command. It keeps one key, so a tap after a lost reply never gives money away twice. */
export function useApproved(): Approved {
  const [idempotencyKey] = useState(() => uuid());
  const [doubt, setDoubt] = useState<string | null>(null);
  const { busy, problem, run } = useRequest();
  const explain = (error: unknown): never => {
    if (error instanceof Unreachable) setDoubt(texts.unanswered);
    if (error instanceof Refused && error.status === KEY_IS_USED) setDoubt(texts.doneBefore);
    throw error;
  };
  return {
    busy,
    problem: doubt ?? problem,
    send(endpoint, sent) {
      setDoubt(null);
      return run(callApproved(endpoint, sent, { idempotencyKey }).catch(explain));
    },
  };
}

export interface Reason {
  text: string;
  set: (text: string) => void;
  problem: string | null;
  /** False, and says so by the field, while there is none. */
  check: () => boolean;
}

export function useReason(): Reason {
  const [text, set] = useState('');
  const [checked, setChecked] = useState(false);
  const isGiven = text.trim() !== '';
  const check = (): boolean => {
    setChecked(true);
    return isGiven;
  };
  return { text, set, problem: checked && !isGiven ? texts.giveReason : null, check };
}
