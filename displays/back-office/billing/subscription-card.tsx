import { CircleCheck, CircleOff, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { servedBy } from '#kit/api/served-by.ts';
import { periodOf, priceOf } from '#kit/plan-wording.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { billingApi, type Subscription } from '#shared/api/billing.ts';
import { useRead } from '../api/use-read.ts';
import { billingTexts } from '../texts/billing.ts';
import { Card } from '../ui/card.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { CancelDialog } from './cancel-dialog.tsx';
import { ToStripe } from './to-stripe.tsx';
import { useSubscription } from './use-subscription.ts';
import styles from './billing.module.css';

const texts = billingTexts.card;

const dayOf = (instant: number): string => new Date(instant).toISOString().slice(0, 10);

function keyDateOf({
  standing,
  renews,
  subscriptionEnd,
  graceEndsAt,
}: Subscription): [string, number | null] {
  if (standing === 'grace') return [texts.payBy, graceEndsAt];
  if (standing === 'overdue') return [texts.payWasDue, graceEndsAt];
  if (standing === 'ended') return [texts.endedAt, subscriptionEnd];
  return [renews ? texts.renewsAt : texts.endsAt, subscriptionEnd];
}

function Facts({ subscription }: { subscription: Subscription }): ReactNode {
  const { isActive, graceEndsAt } = subscription;
  const plan = useRead(billingApi.plan, {}).data;
  const [dateName, date] = keyDateOf(subscription);
  return (
    <dl className={styles.facts}>
      <div>
        <dt>{texts.status}</dt>
        <dd>
          <Badge tone={isActive ? 'good' : 'bad'} icon={isActive ? CircleCheck : CircleOff}>
            {isActive ? texts.active : texts.inactive}
          </Badge>
          {graceEndsAt !== null && (
            <Badge tone="warn" icon={TriangleAlert}>
              {texts.failed}
            </Badge>
          )}
        </dd>
      </div>
      {date !== null && (
        <div>
          <dt>{dateName}</dt>
          <dd>{dayOf(date)}</dd>
        </div>
      )}
      {/* Those who have subscribed may be paying an earlier price. */}
      {plan && !isActive && graceEndsAt === null && (
        <div>
          <dt>{texts.plan}</dt>
          <dd>
            {priceOf(plan)} {periodOf(plan)}
          </dd>
        </div>
      )}
    </dl>
  );
}

function OwnersActions({ subscription }: { subscription: Subscription }): ReactNode {
  const { subscriptionId, standing, graceEndsAt } = subscription;
  const [cancelling, setCancelling] = useState(false);
  const isRunning = standing !== 'none' && standing !== 'ended';
  return (
    <div className={styles.actions}>
      {!isRunning && <ToStripe errand="subscribe" tone="primary" size="small" />}
      {graceEndsAt !== null && <ToStripe errand="openInvoice" tone="primary" size="small" />}
      {subscriptionId && <ToStripe errand="portal" size="small" />}
      {isRunning && (
        <Button size="small" className={styles.cancel} onClick={() => setCancelling(true)}>
          {billingTexts.cancel.title}
        </Button>
      )}
      {cancelling && subscriptionId && (
        <CancelDialog id={subscriptionId} onClose={() => setCancelling(false)} />
      )}
    </div>
  );
}

function Details({ subscription }: { subscription: Subscription }): ReactNode {
  const { standing, doubled, owner } = subscription;
  if (standing === 'unbilled') return <p className={styles.aside}>{texts.unbilled[servedBy]}</p>;
  return (
    <>
      <Facts subscription={subscription} />
      {doubled && (
        <p className={styles.doubled}>
          {(doubled.refunded ? texts.refunded : texts.owed)(dayOf(doubled.at))}
        </p>
      )}
      {owner?.isYou && <OwnersActions subscription={subscription} />}
      {owner && !owner.isYou && <p className={styles.aside}>{billingTexts.onlyOwner(owner.username)}</p>}
    </>
  );
}

export function SubscriptionCard(): ReactNode {
  const read = useSubscription();
  return (
    <Card title={billingTexts.title}>
      <Loaded read={read} failed={billingTexts.readFailed}>
        {(subscription) => <Details subscription={subscription} />}
      </Loaded>
    </Card>
  );
}
