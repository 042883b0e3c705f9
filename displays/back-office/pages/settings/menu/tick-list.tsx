import type { ReactNode } from 'react';
import { Problem } from '#kit/ui/field.tsx';
import styles from './tick-list.module.css';

/** A form compares its values as text, so a list of ids is kept joined. */
export const idsIn = (joined: string): string[] => joined.split(',').filter(Boolean);

interface TickListProps {
  legend: string;
  name: string;
  hint?: string;
  problem?: string;
  options: readonly { id: string; title: string }[];
  /** The ticked ids, joined by commas. */
  value: string;
  onChange: (value: string) => void;
}

export function TickList({
  legend,
  name,
  hint,
  problem,
  options,
  value,
  onChange,
}: TickListProps): ReactNode {
  const ticked = idsIn(value);
  const tick = (id: string, on: boolean): void =>
    onChange(
      options.flatMap((each) => ((each.id === id ? on : ticked.includes(each.id)) ? each.id : [])).join(),
    );
  return (
    <fieldset className={styles.ticks}>
      <legend>{legend}</legend>
      {options.map(({ id, title }) => (
        <label key={id}>
          <input
            type="checkbox"
            name={name}
            checked={ticked.includes(id)}
            onChange={({ target }) => tick(id, target.checked)}
          />
          <bdi>{title}</bdi>
        </label>
      ))}
      {problem ? <Problem>{problem}</Problem> : hint && <p className={styles.hint}>{hint}</p>}
    </fieldset>
  );
}
