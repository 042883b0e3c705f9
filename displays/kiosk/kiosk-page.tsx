import type { ReactNode } from 'react';
import { useAgent } from './agent.ts';
import { HubChoice } from './hub-choice.tsx';
import { HubSearch } from './hub-search.tsx';
import styles from './kiosk.module.css';

export function KioskPage(): ReactNode {
  const { status, problem } = useAgent();
  return (
    <main className={styles.page}>
      {status?.state === 'looking' && <HubSearch {...status} />}
      {status?.state === 'choosing' && <HubChoice {...status} />}
      <p className={styles.problem} role="alert">
        {problem}
      </p>
    </main>
  );
}
