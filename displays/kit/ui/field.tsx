import { CircleAlert } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { classes } from './classes.ts';
import styles from './field.module.css';

interface Labelled {
  label: string;
  hint?: string;
  problem?: string | null;
  className?: string;
}

interface Wiring {
  id: string;
  className: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

export function Problem({ id, children }: { id?: string; children: ReactNode }): ReactNode {
  return (
    <p id={id} className={styles.problem} role="alert">
      <CircleAlert size="1.15em" aria-hidden />
      <span>{children}</span>
    </p>
  );
}

function Field({
  label,
  hint,
  problem,
  className,
  children,
}: Labelled & { children: (wiring: Wiring) => ReactNode }): ReactNode {
  const id = useId();
  const noteId = problem || hint ? `${id}-note` : undefined;
  return (
    <div className={classes(styles.field, className)}>
      <label htmlFor={id}>{label}</label>
      {children({
        id,
        className: styles.control,
        'aria-invalid': Boolean(problem),
        'aria-describedby': noteId,
      })}
      {problem && <Problem id={noteId}>{problem}</Problem>}
      {!problem && hint && (
        <p id={noteId} className={styles.hint}>
          {hint}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hint,
  problem,
  className,
  ...input
}: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <Field {...{ label, hint, problem, className }}>
      {(wiring) => <input dir="auto" {...wiring} {...input} />}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  problem,
  className,
  ...area
}: Labelled & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field {...{ label, hint, problem, className }}>
      {(wiring) => <textarea dir="auto" rows={3} {...wiring} {...area} />}
    </Field>
  );
}

/** The device's own picker, which is the quickest on a phone. */
export function SelectField({
  label,
  hint,
  problem,
  className,
  ...select
}: Labelled & ComponentProps<'select'>): ReactNode {
  return (
    <Field {...{ label, hint, problem, className }}>{(wiring) => <select {...wiring} {...select} />}</Field>
  );
}
