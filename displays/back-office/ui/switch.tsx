import { useId, type ReactNode } from 'react';
import styles from './controls.module.css';

interface SwitchProps {
  label: string;
  /** For a switch in a row that already says what it is. */
  hideLabel?: boolean;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hideLabel, hint, checked, disabled, onChange }: SwitchProps): ReactNode {
  const hintId = useId();
  return (
    <label className={styles.switch}>
      <input
        type="checkbox"
        role="switch"
        aria-label={label}
        aria-checked={checked}
        aria-describedby={hint && hintId}
        {...{ checked, disabled }}
        onChange={({ target }) => onChange(target.checked)}
      />
      {!hideLabel && (
        <span>
          <strong>{label}</strong>
          {hint && <small id={hintId}>{hint}</small>}
        </span>
      )}
    </label>
  );
}
