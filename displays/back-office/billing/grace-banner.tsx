import { CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { Banner } from '#kit/ui/banner.tsx';
import type { Store } from '../shell/store-context.ts';
import { billingTexts as texts } from '../texts/billing.ts';
import { ToStripe } from './to-stripe.tsx';
import { useSubscription } from './use-subscription.ts';
import styles from './billing.module.css';

/** For the owner, who alone can do something about it. */
export function GraceBanner({ store }: { store: Store }): ReactNode {
  const { data } = useSubscription();
  if (data?.standing !== 'grace' || !data.graceEndsAt || !data.owner?.isYou) return null;
  return (
    <Banner tone="warn" icon={CreditCard}>
      <span className={styles.grace}>
        {texts.grace(store.dateTime(data.graceEndsAt))}
        <ToStripe errand="openInvoice" size="small" />
      </span>
    </Banner>
  );
}
