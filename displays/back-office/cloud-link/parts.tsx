import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '#back-office/ui/card.tsx';
import { Badge, type Tone } from '#kit/ui/badge.tsx';
import styles from './cloud-link.module.css';

interface StandingCardProps {
  icon: LucideIcon;
  tone: Tone;
  title: string;
  badge?: string;
  text: string;
  children?: ReactNode;
}

/** How one end stands with the other. */
export function StandingCard({
  icon: Icon,
  tone,
  title,
  badge,
  text,
  children,
}: StandingCardProps): ReactNode {
  return (
    <Card>
      <div className={styles.standing} data-tone={tone}>
        <span className={styles.emblem}>
          <Icon aria-hidden />
        </span>
        <div className={styles.name}>
          <h2>
            <bdi>{title}</bdi>
          </h2>
          {badge && <Badge tone={tone}>{badge}</Badge>}
        </div>
        <p>{text}</p>
      </div>
      {children}
    </Card>
  );
}

export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className={styles.facts}>
      {Object.entries(facts).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Aside({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.aside}>{children}</p>;
}

/** A line of a flush card's list: some words, and what can be done about them. */
export function Entry({ action, children }: { action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li className={styles.entry}>
      <div>{children}</div>
      {action}
    </li>
  );
}
