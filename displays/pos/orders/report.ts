import { toast } from 'react-hot-toast';
import { create } from 'zustand';
import { messageOf } from '#kit/api/request.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { texts } from '../texts.ts';

const SHOWN_MS = 4000;

/** What has just gone well. It is said under the title, where it covers nothing. */
export const useReport = create<string | null>(() => null);

let timer: number | undefined;

export function report(message: string): void {
  useReport.setState(message, true);
  clearTimeout(timer);
  timer = window.setTimeout(() => useReport.setState(null, true), SHOWN_MS);
}

export function reportOutcome(request: Promise<Done>): Promise<void> {
  return request.then(
    ({ message }) => report(message),
    (error: unknown) => void toast.error(messageOf(error, texts.requestFailed)),
  );
}
