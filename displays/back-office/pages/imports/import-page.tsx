import { useState, type ReactNode } from 'react';
import { Page } from '#back-office/ui/page.tsx';
import type { ImportOutcome } from '#shared/api/imports.ts';
import { ChooseFile } from './choose-file.tsx';
import { Result } from './result.tsx';
import { Review } from './review.tsx';
import type { Subject } from './subjects.ts';

/** Three steps: choose a file, review what it would do, see what it did. */
export function ImportPage({ subject }: { subject: Subject }): ReactNode {
  const [{ file, outcome }, setStep] = useState<{ file?: File; outcome?: ImportOutcome }>({});
  const startOver = (): void => setStep({});
  const { title, lead } = subject.texts;
  return (
    <Page title={title} lead={outcome ? undefined : lead} trail={subject.trail}>
      {!file && <ChooseFile subject={subject} onFile={(chosen) => setStep({ file: chosen })} />}
      {file && !outcome && (
        <Review
          {...{ subject, file }}
          onBack={startOver}
          onDone={(done) => setStep({ file, outcome: done })}
        />
      )}
      {file && outcome && <Result {...{ subject, file, outcome }} onAnother={startOver} />}
    </Page>
  );
}
