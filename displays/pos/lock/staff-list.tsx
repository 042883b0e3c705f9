import { useEffect, useRef, type ReactNode } from 'react';
import { Avatar } from '#kit/ui/avatar.tsx';
import type { StaffMember } from '#shared/api/pins.ts';
import { texts } from '../texts.ts';
import styles from './staff-list.module.css';

interface StaffListProps {
  staff: readonly StaffMember[];
  chosenId: string | undefined;
  onChoose: (id: string) => void;
}

/** The name after the one in focus that starts with this letter, going round. */
function nextName(list: HTMLElement, letter: string): HTMLButtonElement | undefined {
  const names = [...list.querySelectorAll('button')];
  const from = names.findIndex((name) => name === document.activeElement) + 1;
  return [...names.slice(from), ...names.slice(0, from)].find(({ value }) =>
    value.toLowerCase().startsWith(letter.toLowerCase()),
  );
}

/** Typing a letter goes to a name, and Enter picks it. */
export function StaffList({ staff, chosenId, onChoose }: StaffListProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    const find = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
      if (list.current && /^\p{L}$/u.test(key) && !ctrlKey && !metaKey) nextName(list.current, key)?.focus();
    };
    addEventListener('keydown', find);
    return () => removeEventListener('keydown', find);
  }, []);

  return (
    <ul ref={list} className={styles.list} aria-label={texts.lock.staff}>
      {staff.map(({ id, name }) => (
        <li key={id}>
          <button type="button" value={name} aria-pressed={id === chosenId} onClick={() => onChoose(id)}>
            <Avatar name={name} size={40} />
            <bdi>{name}</bdi>
          </button>
        </li>
      ))}
    </ul>
  );
}
