import { useId, type ComponentProps, type ReactNode } from 'react';
import styles from './choice.module.css';

interface ChoiceProps extends ComponentProps<'input'> {
  type: 'radio' | 'checkbox';
  label: string;
  detail?: string;
}

/** A radio button or checkbox as a card, with room to say what choosing it means. */
export function Choice({ label, detail, children, ...input }: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <label className={styles.choice}>
      <input aria-labelledby={`${id}-label`} aria-describedby={`${id}-detail`} {...input} />
      <strong id={`${id}-label`}>{label}</strong>
      <span id={`${id}-detail`} className={styles.detail}>
        {detail}
      </span>
      {children && <span className={styles.extra}>{children}</span>}
    </label>
  );
}

export function Choices({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={styles.choices}>
      <legend>{legend}</legend>
      {children}
    </fieldset>
  );
}
