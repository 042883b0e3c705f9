import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { periodOf, priceOf } from '#kit/plan-wording.ts';
import { billingApi } from '#shared/api/billing.ts';
import { useRead } from '../api/use-read.ts';
import { billingTexts } from '../texts/billing.ts';
import { Loaded } from '../ui/loaded.tsx';
import styles from './billing.module.css';

const texts = billingTexts.plan;

/** What is on sale, above what can be done about it. */
export function PlanCard({ children }: { children: ReactNode }): ReactNode {
  const read = useRead(billingApi.plan, {});
  return (
    <section className={styles.plan} aria-label={texts.name}>
      <Loaded read={read} failed={billingTexts.subscribeFailed}>
        {(plan) => (
          <>
            <div>
              <h2>{texts.name}</h2>
              <p className={styles.price}>
                <strong>{priceOf(plan)}</strong> {periodOf(plan)}
              </p>
            </div>
            <ul className={styles.features}>
              {texts.features.map((feature) => (
                <li key={feature}>
                  <Check size={18} strokeWidth={2.4} aria-hidden />
                  {feature}
                </li>
              ))}
            </ul>
            <div className={styles.buy}>{children}</div>
          </>
        )}
      </Loaded>
    </section>
  );
}
