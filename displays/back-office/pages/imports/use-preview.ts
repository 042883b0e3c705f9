import { useEffect, useState } from 'react';
import { upload } from '#back-office/api/upload.ts';
import type { ImportOutcome } from '#shared/api/imports.ts';
import { inputOf, type Choices } from './choices.ts';
import type { Subject } from './subjects.ts';

/** Enough for the largest file on a slow line. */
export const IMPORT_TIMEOUT_MS = 10 * 60_000;

interface Preview {
  /** The latest that came. It stays while another is awaited or has failed, so that the form does too. */
  outcome?: ImportOutcome;
  /** The share of the file sent, while a preview of these choices is awaited. */
  sent?: number;
  error?: unknown;
}

/** Previews again whenever `choices` is another object. */
export function usePreview({ endpoint }: Subject, file: File, choices: Choices): Preview {
  const [outcome, setOutcome] = useState<ImportOutcome>();
  const [latest, setLatest] = useState<Omit<Preview, 'outcome'> & { of: Choices }>();

  useEffect(() => {
    const superseded = new AbortController();
    const { signal } = superseded;
    const report = (news: Preview): void => {
      if (signal.aborted) return;
      if (news.outcome) setOutcome(news.outcome);
      setLatest({ of: choices, sent: news.sent, error: news.error });
    };
    upload(endpoint, { ...inputOf(choices), dryRun: 'true', askColumns: 'true' }, file, {
      signal,
      timeoutMs: IMPORT_TIMEOUT_MS,
      onProgress: (sent) => report({ sent }),
    }).then(
      (reply) => report({ outcome: reply }),
      (error: unknown) => report({ error }),
    );
    return () => superseded.abort();
  }, [endpoint, file, choices]);

  return latest?.of === choices ? { outcome, sent: latest.sent, error: latest.error } : { outcome, sent: 0 };
}
