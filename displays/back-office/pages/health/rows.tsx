import { CircleCheck, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { healthTexts } from '#back-office/texts/health.ts';
import { Badge } from '#kit/ui/badge.tsx';
import type { Trouble } from '#shared/api/troubles.ts';
import styles from './health.module.css';

export const REREAD_MS = 3000;

interface RowProps {
  icon: LucideIcon;
  title: string;
  state: ReactNode;
  children: ReactNode;
}

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.rows}>{children}</ul>;
}

export function Row({ icon: Icon, title, state, children }: RowProps): ReactNode {
  return (
    <li className={styles.row}>
      <Icon size={20} aria-hidden />
      <h3>
        <bdi>{title}</bdi>
      </h3>
      {state}
      <div className={styles.facts}>{children}</div>
    </li>
  );
}

export function NoRows({ children }: { children: string }): ReactNode {
  return <p className={styles.none}>{children}</p>;
}

export function CardLink({ to, children }: { to: string; children: string }): ReactNode {
  return (
    <Link className={styles.link} to={to}>
      {children}
    </Link>
  );
}

export function TroubleBadge({
  troubles,
  kind,
}: {
  troubles: readonly Trouble[];
  kind: Trouble['kind'];
}): ReactNode {
  const level = troubles.find((trouble) => trouble.kind === kind)?.level;
  if (!level)
    return (
      <Badge tone="good" icon={CircleCheck}>
        {healthTexts.computer.fine}
      </Badge>
    );
  return (
    <Badge tone={level === 'urgent' ? 'bad' : 'warn'} icon={TriangleAlert}>
      {healthTexts.computer.levels[level]}
    </Badge>
  );
}
