import { useEffect, useState, type ReactNode } from 'react';
import { useBlocker } from 'react-router-dom';
import type * as z from 'zod';
import { useChange, type Work } from '#back-office/api/use-change.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { settingsTexts } from '#back-office/texts/settings.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Problem } from '#kit/ui/field.tsx';
import type { Edits } from './use-edits.ts';
import styles from './edits-form.module.css';

const texts = settingsTexts.unsaved;

/** While it is rendered, leaving the page needs a yes. */
function AskBeforeLeaving(): ReactNode {
  const blocker = useBlocker(({ currentLocation: from, nextLocation: to }) => from.pathname !== to.pathname);
  useEffect(() => {
    const ask = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, []);

  if (blocker.state !== 'blocked') return null;
  const footer = (
    <>
      <Button onClick={() => blocker.reset()}>{texts.stay}</Button>
      <Button tone="danger" onClick={() => blocker.proceed()}>
        {texts.leave}
      </Button>
    </>
  );
  return (
    <Dialog title={texts.leaveTitle} role="alertdialog" footer={footer} onClose={() => blocker.reset()}>
      <p>{texts.leaveDetail}</p>
    </Dialog>
  );
}

interface EditsFormProps<Values> {
  edits: Edits<Values>;
  schema: z.ZodType;
  save: (changes: Partial<Values>) => ReturnType<Work>;
  children: ReactNode;
}

/** A page of fields with one Save, which stays in view while there is something to save. */
export function EditsForm<Values>({ edits, schema, save, children }: EditsFormProps<Values>): ReactNode {
  const { pending, change } = useChange();
  const [problem, setProblem] = useState<string | null>(null);
  const { changes, unsaved } = edits;
  if (problem && !unsaved) setProblem(null);

  function submit(element: HTMLFormElement): void {
    setProblem(null);
    if (!edits.check(schema, element)) return;
    change(() => save(changes), { onDone: () => edits.markSaved(changes), show: setProblem });
  }

  return (
    <form
      className={styles.form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      {children}
      <div className={classes(styles.bar, unsaved && styles.unsaved)}>
        <div>
          <p role="status">{unsaved ? texts.some : texts.none}</p>
          {problem && <Problem>{problem}</Problem>}
        </div>
        {unsaved && (
          <Button size="small" tone="quiet" onClick={edits.discard}>
            {texts.discard}
          </Button>
        )}
        <Button type="submit" size="small" tone="primary" aria-disabled={pending}>
          {commonTexts.save}
        </Button>
      </div>
      {unsaved && <AskBeforeLeaving />}
    </form>
  );
}
