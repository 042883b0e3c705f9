import { lazy, Suspense, useEffect, useLayoutEffect, type ReactNode } from 'react';
import { useUser } from '#kit/api/session.ts';
import { lockWhenDue } from './auto-lock.ts';
import { followHub } from './lock-line.ts';
import { followKeptLock, useLock } from './lock-store.ts';
import styles from './cover.module.css';

// Always mounted, so it is fetched while there is still a hub to fetch it from.
const LockScreen = lazy(() => import('./lock-screen.tsx'));

function PairedTillLock(): ReactNode {
  const isLocked = useLock(({ standing }) => standing.state === 'locked');
  // Before the first paint, so that a reload shows nothing of a locked till.
  useLayoutEffect(followKeptLock, []);
  useEffect(followHub, []);
  useEffect(lockWhenDue, []);
  return (
    <Suspense fallback={isLocked && <div className={styles.cover} />}>
      <LockScreen isLocked={isLocked} />
    </Suspense>
  );
}

/** Covers a paired till while it is locked. Underneath, the till keeps its cart, follows the menu and sends what waits. */
export function TillLock(): ReactNode {
  const user = useUser();
  return user?.screen?.role === 'pos' && <PairedTillLock key={user.userId} />;
}
