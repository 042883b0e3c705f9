import type { LucideIcon } from 'lucide-react';
import { useEffect, type MouseEvent, type ReactNode } from 'react';
import { servedBy } from '#kit/api/served-by.ts';
import { ConnectionBanner } from '#kit/live/connection-banner.tsx';
import { TroubleBanner } from '#kit/live/trouble-banner.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Approvals } from '../approval/approvals.tsx';
import { Adjustments } from '../discounts/adjustments.tsx';
import { live } from '../live.ts';
import { PrinterAlerts } from '../printers/printer-alerts.tsx';
import { WaitingBar } from '../waiting/waiting-bar.tsx';
import { ignoreStrayTaps } from './stray-taps.ts';
import styles from './screen.module.css';

/** A way to the other screen, under whichever router has mounted this one. */
export interface CrossLink {
  href: string;
  follow: () => void;
}

interface ScreenProps {
  /** No order is taken here, with the hub or without it. */
  closed: boolean;
  children: ReactNode;
}

/** Fills its parent. What is inside lays itself out by this box's width, as the container `screen`. */
export function Screen({ closed, children }: ScreenProps): ReactNode {
  useEffect(() => live.hold(), []);
  useEffect(ignoreStrayTaps, []);
  return (
    <div className={styles.screen}>
      <ConnectionBanner live={live} />
      <WaitingBar closed={closed} />
      {servedBy === 'hub' && <PrinterAlerts />}
      <TroubleBanner live={live} />
      {children}
      <Adjustments />
      <Approvals />
    </div>
  );
}

interface TopBarProps {
  title: string;
  /** A line under the title. */
  note: ReactNode;
  children: ReactNode;
}

export function TopBar({ title, note, children }: TopBarProps): ReactNode {
  return (
    <header className={styles.bar}>
      <div className={styles.title}>
        <h1>{title}</h1>
        <p role="status">{note}</p>
      </div>
      {children}
    </header>
  );
}

interface BarActionProps {
  icon: LucideIcon;
  label: string;
  count?: number;
}

const look = buttonLook({ className: styles.action });

function Face({ icon: Icon, label, count = 0 }: BarActionProps): ReactNode {
  return (
    <>
      <Icon size={20} aria-hidden />
      <span className={styles.label}>{label}</span>
      {count > 0 && (
        <span className={styles.count} aria-hidden>
          {count}
        </span>
      )}
    </>
  );
}

export function BarButton({
  onClick,
  disabled,
  ...face
}: BarActionProps & { onClick: () => void; disabled?: boolean }): ReactNode {
  return (
    <button type="button" className={look} disabled={disabled} onClick={onClick}>
      <Face {...face} />
    </button>
  );
}

export function BarLink({ to, ...face }: BarActionProps & { to: CrossLink }): ReactNode {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    to.follow();
  };
  return (
    <a className={look} href={to.href} onClick={follow}>
      <Face {...face} />
    </a>
  );
}
