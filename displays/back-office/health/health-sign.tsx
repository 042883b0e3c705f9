import { HeartPulse, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PLACES } from '../shell/places.ts';
import { healthTexts as texts } from '../texts/health.ts';
import { useProblems } from './use-problems.ts';
import styles from './health-sign.module.css';

const REREAD_MS = 30_000;

/** The way to the Health page: quiet while all is well. */
export function HealthSign(): ReactNode {
  const { problems = [] } = useProblems(REREAD_MS);
  const [worst] = problems;
  const Icon = worst ? TriangleAlert : HeartPulse;
  return (
    <Link to={PLACES.health.path} className={styles.sign} data-level={worst?.level}>
      <Icon size={17} aria-hidden />
      <span className={styles.words}>{texts.sign(problems.length)}</span>
    </Link>
  );
}
