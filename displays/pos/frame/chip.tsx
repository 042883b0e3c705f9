import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './chip.module.css';

interface ChipProps {
  chosen: boolean;
  icon?: LucideIcon;
  onClick: () => void;
  children: ReactNode;
}

/** One of a few choices that sit side by side. */
export function Chip({ chosen, icon: Icon, onClick, children }: ChipProps): ReactNode {
  return (
    <button type="button" className={styles.chip} aria-pressed={chosen} onClick={onClick}>
      {Icon && <Icon size="1.25em" aria-hidden />}
      <span dir="auto">{children}</span>
    </button>
  );
}

/** Chips that wrap, in a dialog. */
export function ChipGroup({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.group} role="group" aria-label={label}>
      {children}
    </div>
  );
}
