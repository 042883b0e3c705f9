import { ArrowRight, CircleCheck, Hourglass, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAskStripe, useSubscription, WHILE_CLOSED_MS } from '#back-office/billing/use-subscription.ts';
import { Notice } from '#back-office/layout/notice.tsx';
import { landingOf } from '#back-office/session/landing.ts';
import { useSignOut } from '#back-office/session/use-sign-out.ts';
import { billingTexts } from '#back-office/texts/billing.ts';
import { sessionTexts } from '#back-office/texts/session.ts';
import { useUser } from '#kit/api/session.ts';
import { Button } from '#kit/ui/button.tsx';
import styles from './subscription.module.css';

const texts = billingTexts.success;

/** Anyone can open this address, so it opens nothing: it waits for Stripe's word. */
export default function Success(): ReactNode {
  const user = useUser();
  const navigate = useNavigate();
  const { leave } = useSignOut();
  useAskStripe(useSubscription().data, WHILE_CLOSED_MS);
  const isWaiting = user?.lapsed === true;
  const isConfirmed = user?.lapsed === false;
  return (
    <Notice icon={isWaiting ? Hourglass : CircleCheck} title={texts.title} text={texts.text}>
      <p role="status" className={styles.confirmation} data-confirmed={isConfirmed}>
        {isWaiting && texts.waiting}
        {isConfirmed && texts.confirmed}
      </p>
      {user && (
        <Button
          tone="primary"
          icon={ArrowRight}
          disabled={isWaiting}
          onClick={() => void navigate(landingOf(user), { replace: true })}
        >
          {texts.enter}
        </Button>
      )}
      <Button icon={LogOut} onClick={leave}>
        {sessionTexts.logout}
      </Button>
    </Notice>
  );
}
