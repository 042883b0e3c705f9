import { useEffect, useRef, useState } from 'react';
import { toast } from 'react-hot-toast';
import { useSWRConfig } from 'swr';
import { v7 as uuid } from 'uuid';
import { upload } from '#back-office/api/upload.ts';
import { importTexts } from '#back-office/texts/imports.ts';
import { messageOf, Refused } from '#kit/api/request.ts';
import type { ImportOutcome } from '#shared/api/imports.ts';
import { inputOf, type Choices } from './choices.ts';
import type { Subject } from './subjects.ts';
import { IMPORT_TIMEOUT_MS } from './use-preview.ts';

const texts = importTexts.bar;

interface Import {
  /** The share of the file sent, while the import runs. */
  sent?: number;
  failure?: string;
  start: () => void;
}

const askBeforeClosing = (event: BeforeUnloadEvent): void => event.preventDefault();

/** Closing the tab would cut the upload, so the browser asks first. Moving to another page lets it finish. */
export function useImport(
  { endpoint }: Subject,
  file: File,
  choices: Choices,
  onDone: (outcome: ImportOutcome) => void,
): Import {
  const { mutate } = useSWRConfig();
  const [sent, setSent] = useState<number>();
  const [failed, setFailed] = useState<{ of: Choices; failure: string }>();
  const attempt = useRef<{ of: Choices; key: string }>(undefined);
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => void (isShown.current = false);
  }, []);

  async function run(): Promise<void> {
    // The same file and choices keep their key, so a retry after a lost reply is answered from the first try.
    if (attempt.current?.of !== choices) attempt.current = { of: choices, key: uuid() };
    setFailed(undefined);
    setSent(0);
    addEventListener('beforeunload', askBeforeClosing);
    try {
      const outcome = await upload(endpoint, inputOf(choices), file, {
        idempotencyKey: attempt.current.key,
        timeoutMs: IMPORT_TIMEOUT_MS,
        onProgress: setSent,
      });
      void mutate(() => true);
      if (isShown.current) onDone(outcome);
      else toast.success(outcome.message);
    } catch (error) {
      const failure = error instanceof Refused ? texts.refused(messageOf(error)) : texts.lost;
      if (isShown.current) setFailed({ of: choices, failure });
      else toast.error(failure);
    } finally {
      removeEventListener('beforeunload', askBeforeClosing);
      setSent(undefined);
    }
  }

  return { sent, failure: failed?.of === choices ? failed.failure : undefined, start: () => void run() };
}
