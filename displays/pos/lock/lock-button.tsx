import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { texts } from '../texts.ts';
import { lockTill } from './lock-line.ts';
import { useStaffAtTill } from './lock-store.ts';
import styles from './lock-button.module.css';

/** Says who is at the till, and hands it over in one tap. */
export function LockButton(): ReactNode {
  const member = useStaffAtTill();
  if (!member) return null;
  return (
    <Button
      className={styles.lock}
      data-lock-button
      icon={LockKeyhole}
      aria-label={texts.lock.lockAs(member.name)}
      onClick={lockTill}
    >
      <bdi>{member.name.split(/\s/)[0]}</bdi>
    </Button>
  );
}
