import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { PlanCard } from '#back-office/billing/plan-card.tsx';
import { ToStripe } from '#back-office/billing/to-stripe.tsx';
import { useAskStripe, useSubscription } from '#back-office/billing/use-subscription.ts';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { Leave, ToLanding } from '#back-office/session/guards.tsx';
import { returnAddress } from '#back-office/session/landing.ts';
import { billingTexts } from '#back-office/texts/billing.ts';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { DownloadAll } from '#back-office/whole-export/download-all.tsx';
import { useUser } from '#kit/api/session.ts';
import { Placard } from '#kit/ui/placard.tsx';
import type { Subscription } from '#shared/api/billing.ts';
import styles from './subscription.module.css';

const texts = billingTexts.inactive;

function Offer({ subscription: { standing, owner } }: { subscription: Subscription }): ReactNode {
  const isOverdue = standing === 'overdue';
  const whoCan = owner && !owner.isYou && <p>{billingTexts.onlyOwner(owner.username)}</p>;
  return (
    <div className={styles.inactive}>
      <div className={styles.words}>
        <h1>{texts.title}</h1>
        <p>{isOverdue ? texts.overdue : texts.getOne}</p>
      </div>
      <PlanCard>
        {whoCan || (
          <>
            <ToStripe errand={isOverdue ? 'openInvoice' : 'subscribe'} tone="primary" />
            <p>{billingTexts.plan.terms}</p>
          </>
        )}
      </PlanCard>
      {standing !== 'none' && <p className={styles.aside}>{texts.nothingLost}</p>}
      <DownloadAll />
    </div>
  );
}

function ForAdmin(): ReactNode {
  const read = useSubscription();
  useAskStripe(read.data);
  return (
    <Loaded read={read} failed={billingTexts.readFailed}>
      {(subscription) => <Offer subscription={subscription} />}
    </Loaded>
  );
}

export default function InactiveSubscription(): ReactNode {
  const user = useUser();
  const [query] = useSearchParams();
  usePageTitle(billingTexts.title);
  if (!user?.lapsed) {
    const next = returnAddress(query.get('next'), location.origin);
    return next ? <Leave to={next} /> : <ToLanding />;
  }
  return user.role === 'admin' ? <ForAdmin /> : <Placard icon={LockKeyhole} level={1} title={texts.title} />;
}
