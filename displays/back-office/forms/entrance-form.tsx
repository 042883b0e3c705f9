import { useState, type ReactNode, type SubmitEvent } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { useAction } from '../api/use-action.ts';
import styles from './entrance-form.module.css';

interface EntranceFormProps {
  submitLabel: string;
  check: (element: HTMLFormElement) => boolean;
  /** Resolves to the server's message. */
  send: () => Promise<string>;
  /** Said when it fails and the server gives no reason. */
  fallback: string;
  children: ReactNode;
}

/** A one-step form on a page that comes before signing in. When it fails, what was typed stays. */
export function EntranceForm({ submitLabel, check, send, fallback, children }: EntranceFormProps): ReactNode {
  const [failure, setFailure] = useState<string | null>(null);
  const { pending, run } = useAction();
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    setFailure(null);
    if (check(event.currentTarget)) run(send, { fallback, show: setFailure });
  }
  return (
    <form className={styles.form} noValidate onSubmit={submit}>
      {children}
      {failure && <Problem>{failure}</Problem>}
      <Button type="submit" tone="primary" className={styles.submit} aria-disabled={pending}>
        {submitLabel}
      </Button>
    </form>
  );
}
