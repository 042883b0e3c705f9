import { useRef, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { messageOf, Refused, type RequestOptions } from '#kit/api/request.ts';
import { texts } from './texts.ts';

export interface Sending {
  busy: boolean;
  problem: string | null;
  send: (command: (options: RequestOptions) => Promise<unknown>) => void;
}

/** Keeps its key until the hub has answered, so that trying again after a lost reply moves no cash twice. */
export function useSending(): Sending {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const key = useRef<string | null>(null);

  async function attempt(command: Parameters<Sending['send']>[0]): Promise<void> {
    setBusy(true);
    setProblem(null);
    try {
      await command({ idempotencyKey: (key.current ??= uuid()) });
      key.current = null;
    } catch (error) {
      if (error instanceof Refused) key.current = null;
      setProblem(messageOf(error, texts.failed));
    }
    setBusy(false);
  }
  return { busy, problem, send: (command) => void (busy || attempt(command)) };
}
