import { FileSpreadsheet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { commonTexts } from '#back-office/texts/common.ts';
import { importTexts as texts } from '#back-office/texts/imports.ts';
import { Card } from '#back-office/ui/card.tsx';
import { messageOf, Refused } from '#kit/api/request.ts';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Problem } from '#kit/ui/field.tsx';
import type { ImportOutcome } from '#shared/api/imports.ts';
import { NO_CHOICES, type Choices } from './choices.ts';
import { Columns } from './columns.tsx';
import { Counts, Remarks } from './findings.tsx';
import { Progress } from './progress.tsx';
import { Questions } from './questions.tsx';
import { LeftOut, Rows } from './rows.tsx';
import type { Subject } from './subjects.ts';
import { useImport } from './use-import.ts';
import { usePreview } from './use-preview.ts';
import styles from './imports.module.css';

/** The last thing read before importing. */
function standingOf(outcome: ImportOutcome, { answers }: Choices): string {
  const lacking = outcome.fields.filter(({ missing }) => missing).map(({ label }) => label);
  if (lacking.length > 0) return `${texts.columns.lacking(lacking)}.`;
  const open = outcome.questions.filter(({ id }) => answers[id] === undefined).length;
  const warnings = [
    outcome.created + outcome.updated === 0 && texts.bar.nothing,
    open > 0 && texts.bar.unanswered(open),
    outcome.skipped > 0 && texts.bar.skips(outcome.skipped),
  ];
  return warnings.filter(Boolean).join(' ') || texts.bar.ready;
}

interface ReviewProps {
  subject: Subject;
  file: File;
  onBack: () => void;
  onDone: (outcome: ImportOutcome) => void;
}

export function Review({ subject, file, onBack, onDone }: ReviewProps): ReactNode {
  const [choices, onChange] = useState(NO_CHOICES);
  const { outcome, sent, error } = usePreview(subject, file, choices);
  const importing = useImport(subject, file, choices, onDone);

  const isImporting = importing.sent !== undefined;
  const isStale = sent !== undefined || error !== undefined;
  // A file that was refused would be refused again.
  const mayRetry = error !== undefined && !(error instanceof Refused && error.status === 400);
  const isReadable = outcome?.fields.every(({ missing }) => !missing);
  const changes = outcome && isReadable ? outcome.created + outcome.updated : 0;
  const submit = changes > 0 ? texts.bar.submit(subject.texts.count(changes)) : texts.open;

  function status(): ReactNode {
    if (importing.sent !== undefined) return <Progress sent={importing.sent} after={texts.bar.saving} />;
    if (sent !== undefined)
      return <Progress sent={sent} after={outcome ? texts.bar.updating : texts.bar.reading} />;
    const problem = error === undefined ? importing.failure : messageOf(error);
    return problem ? <Problem>{problem}</Problem> : outcome && <p>{standingOf(outcome, choices)}</p>;
  }

  return (
    <form
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        importing.start();
      }}
    >
      <fieldset className={styles.stack} disabled={isImporting}>
        <Card>
          <div className={styles.line}>
            <span className={styles.icon}>
              <FileSpreadsheet size={24} aria-hidden />
            </span>
            <div>
              <h2>
                <bdi>{file.name}</bdi>
              </h2>
              <p className={styles.soft}>{outcome && texts.file.formats[outcome.format]}</p>
            </div>
            <Button size="small" onClick={onBack}>
              {texts.file.change}
            </Button>
          </div>
          {outcome && <Columns layout={outcome} {...{ choices, onChange }} />}
        </Card>
        {outcome && <Questions questions={outcome.questions} {...{ choices, onChange }} />}
      </fieldset>
      {outcome && isReadable && (
        <div className={classes(styles.stack, isStale && styles.stale)} aria-busy={sent !== undefined}>
          <Counts outcome={outcome} things={subject.texts.things} />
          <LeftOut outcome={outcome} />
          <Remarks remarks={outcome.remarks} />
          <Rows rows={outcome.rows} />
        </div>
      )}
      <div className={styles.bar}>
        <div role="status">{status()}</div>
        {mayRetry && (
          <Button size="small" onClick={() => onChange({ ...choices })}>
            {commonTexts.retry}
          </Button>
        )}
        <Button type="submit" size="small" tone="primary" disabled={isStale || isImporting || changes === 0}>
          {importing.failure ? commonTexts.retry : submit}
        </Button>
      </div>
    </form>
  );
}
