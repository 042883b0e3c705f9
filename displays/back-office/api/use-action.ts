import { useRef, useState } from 'react';
import { toast } from 'react-hot-toast';
import { messageOf } from '#kit/api/request.ts';
import { commonTexts } from '../texts/common.ts';

export interface Failure {
  /** Said when the server gives no message of its own. */
  fallback?: string;
  /** Shows the message in the page, in place of a toast. */
  show?: (message: string) => void;
}

interface Action {
  pending: boolean;
  /** `work` answers the server's message. Ignored while an earlier run is pending, so a double click acts once. */
  run: (work: () => Promise<string>, failure?: Failure) => void;
}

/** How the back office makes a change: "Please wait..." while it is pending, then the server's own words. */
export function useAction(): Action {
  const [pending, setPending] = useState(false);
  const running = useRef(false);

  async function run(work: () => Promise<string>, { fallback, show = toast.error }: Failure): Promise<void> {
    if (running.current) return;
    running.current = true;
    setPending(true);
    const waiting = toast.loading(commonTexts.pleaseWait);
    try {
      toast.success(await work(), { id: waiting });
    } catch (error) {
      toast.dismiss(waiting);
      show(messageOf(error, fallback));
    } finally {
      running.current = false;
      setPending(false);
    }
  }

  return { pending, run: (work, failure = {}) => void run(work, failure) };
}
