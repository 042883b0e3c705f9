import { FileUp } from 'lucide-react';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { csvAddress } from '#back-office/exports/download-csv.ts';
import { importTexts } from '#back-office/texts/imports.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Problem } from '#kit/ui/field.tsx';
import { LIMITS } from '#shared/api/fields.ts';
import type { Subject } from './subjects.ts';
import styles from './imports.module.css';

const { file: texts, sources } = importTexts;
const LIMIT = `${LIMITS.importBytes / 1024 / 1024} MB`;

function Sources({ subject }: { subject: Subject }): ReactNode {
  return (
    <Card title={sources.title}>
      <dl className={styles.sources}>
        <dt>{sources.square}</dt>
        <dd>{subject.texts.square}</dd>
        <dt>{sources.loyverse}</dt>
        <dd>{subject.texts.loyverse}</dd>
        <dt>{sources.spreadsheet}</dt>
        <dd>
          {subject.texts.spreadsheet}{' '}
          <a href={csvAddress(subject.template)} download>
            {sources.template}
          </a>
        </dd>
      </dl>
    </Card>
  );
}

export function ChooseFile({
  subject,
  onFile,
}: {
  subject: Subject;
  onFile: (file: File) => void;
}): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<string>();
  const [isOver, setOver] = useState(false);

  function take([file, another]: File[]): void {
    if (!file) return;
    if (another) return setProblem(texts.onlyOne);
    if (file.size > LIMITS.importBytes) return setProblem(texts.tooLarge(file.name, LIMIT));
    // A copy, so that what is imported is what was previewed, even if the file is saved again meanwhile.
    file.arrayBuffer().then(
      (bytes) => onFile(new File([bytes], file.name)),
      () => setProblem(texts.unreadable(file.name)),
    );
  }

  function drag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  }

  return (
    <>
      <div
        className={classes(styles.drop, isOver && styles.over)}
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
      >
        <span className={styles.icon}>
          <FileUp size={24} aria-hidden />
        </span>
        <div>
          <h2>{texts.drop}</h2>
          <p className={styles.soft}>{texts.kinds(LIMIT)}</p>
        </div>
        <Button tone="primary" size="small" onClick={() => picker.current?.click()}>
          {texts.choose}
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".csv,.tsv,.txt,.xlsx,text/csv"
          hidden
          onChange={({ target }) => {
            take([...(target.files ?? [])]);
            target.value = '';
          }}
        />
        {problem && <Problem>{problem}</Problem>}
      </div>
      <Sources subject={subject} />
    </>
  );
}
