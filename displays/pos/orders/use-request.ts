import { useState } from 'react';
import { messageOf } from '#kit/api/request.ts';
import { texts } from '../texts.ts';

interface DialogRequest {
  busy: boolean;
  problem: string | null;
  /** Resolves to null when it failed, with the cause in `problem`. */
  run: <Reply>(request: Promise<Reply>) => Promise<Reply | null>;
}

/** A dialog's call to the hub, whose failure is shown in the dialog. */
export function useRequest(): DialogRequest {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  return {
    busy,
    problem,
    async run(request) {
      setBusy(true);
      setProblem(null);
      try {
        return await request;
      } catch (error) {
        setProblem(messageOf(error, texts.requestFailed));
        return null;
      } finally {
        setBusy(false);
      }
    },
  };
}
