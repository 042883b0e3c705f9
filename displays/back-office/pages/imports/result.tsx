import { CircleCheck } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { importTexts } from '#back-office/texts/imports.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Toolbar } from '#back-office/ui/page.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import type { ImportOutcome } from '#shared/api/imports.ts';
import { Counts, Remarks } from './findings.tsx';
import { Problems } from './rows.tsx';
import type { Subject } from './subjects.ts';
import styles from './imports.module.css';

const texts = importTexts.result;

interface ResultProps {
  subject: Subject;
  file: File;
  outcome: ImportOutcome;
  onAnother: () => void;
}

export function Result({ subject, file, outcome, onAnother }: ResultProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that had the focus is gone, and the page may be scrolled far down.
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className={styles.stack}>
      <Card>
        <div className={styles.line}>
          <span className={classes(styles.icon, styles.good)}>
            <CircleCheck size={24} aria-hidden />
          </span>
          <div>
            <h2 ref={heading} tabIndex={-1}>
              {texts.title(subject.texts.count(outcome.created + outcome.updated))}
            </h2>
            <p className={styles.soft}>{texts.from(file.name)}</p>
          </div>
          <Toolbar>
            <Button size="small" onClick={onAnother}>
              {texts.another}
            </Button>
            <Link className={buttonLook({ size: 'small', tone: 'primary' })} to={subject.home}>
              {subject.texts.view}
            </Link>
          </Toolbar>
        </div>
      </Card>
      <Counts outcome={outcome} things={subject.texts.things} />
      <Problems title={texts.problems} hint={texts.problemsHint} problems={outcome.problems} />
      <Remarks remarks={outcome.remarks} />
    </div>
  );
}
