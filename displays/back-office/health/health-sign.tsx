import { HeartPulse, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { live } from '../api/live.ts';
import { cloudStateOf } from '../cloud-link/cloud-state.ts';
import { useCloudStatus } from '../cloud-link/reads.ts';
import { PLACES } from '../shell/places.ts';
import { healthTexts as texts } from '../texts/health.ts';
import { useProblems } from './use-problems.ts';
import styles from './health-sign.module.css';

const REREAD_MS = 30_000;

function CloudSign(): ReactNode {
  const { data: status } = useCloudStatus();
  const isLost = live.useConnection(({ state }) => state === 'lost');
  if (isLost || status?.standing !== 'linked') return null;
  // Every sale waits for an instant, and a sign that flickered with each would draw the eye.
  const { icon: Icon, sign } = cloudStateOf({ ...status, pending: 0 });
  return (
    <span className={styles.cloud}>
      <Icon size={17} aria-hidden />
      <span className={styles.words}>{sign}</span>
    </span>
  );
}

/** The way to the Health page: quiet while all is well. */
export function HealthSign(): ReactNode {
  const { problems = [] } = useProblems(REREAD_MS);
  const [worst] = problems;
  const Icon = worst ? TriangleAlert : HeartPulse;
  return (
    <Link to={PLACES.health.path} className={styles.sign} data-level={worst?.level}>
      <Icon size={17} aria-hidden />
      <span className={styles.words}>{texts.sign(problems.length)}</span>
      {!worst && <CloudSign />}
    </Link>
  );
}
