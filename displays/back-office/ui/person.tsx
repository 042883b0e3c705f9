import type { ReactNode } from 'react';
import { Avatar } from '#kit/ui/avatar.tsx';
import styles from './person.module.css';

interface PersonProps {
  name: string;
  photo?: string | null;
  actions: ReactNode;
  /** Lines under the name. */
  children: ReactNode;
}

/** The head of a customer's or a user's card. */
export function Person({ name, photo, actions, children }: PersonProps): ReactNode {
  return (
    <div className={styles.person}>
      <Avatar name={name} photo={photo} size={40} />
      <div>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        {children}
      </div>
      {actions}
    </div>
  );
}
