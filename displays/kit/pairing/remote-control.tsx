import { useEffect, useState, type ReactNode } from 'react';
import { useUser } from '../api/session.ts';
import type { LiveConnection } from '../live/live-connection.ts';
import styles from './pairing.module.css';

const IDENTIFY_MS = 8000;
const RELOAD_CHECK_MS = 500;

interface RemoteControlProps {
  live: LiveConnection;
  /** Whether a reload at this moment would interrupt nothing. */
  mayReload: () => boolean;
}

/** Does what a manager asks from the back office: shows this screen's name, or reloads it. */
export function RemoteControl({ live, mayReload }: RemoteControlProps): ReactNode {
  const name = useUser()?.screen?.name;
  const [isIdentifying, setIdentifying] = useState(false);

  useEffect(() => {
    let hiding: number | undefined;
    let reloading: number | undefined;
    const reloadIfFree = (): void => {
      if (live.useConnection.getState().state !== 'live' || !mayReload()) return;
      clearInterval(reloading);
      location.reload();
    };
    const stop = live.onNotice(({ type }) => {
      if (type === 'reload') reloading ??= window.setInterval(reloadIfFree, RELOAD_CHECK_MS);
      if (type !== 'identify') return;
      setIdentifying(true);
      clearTimeout(hiding);
      hiding = window.setTimeout(() => setIdentifying(false), IDENTIFY_MS);
    });
    return () => {
      stop();
      clearTimeout(hiding);
      clearInterval(reloading);
    };
  }, [live, mayReload]);

  if (!isIdentifying) return null;
  return (
    <div className={styles.identify} role="status">
      <p dir="auto">{name}</p>
    </div>
  );
}
