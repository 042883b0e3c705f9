import { CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Notice } from '#back-office/layout/notice.tsx';
import { PROFILE } from '#back-office/session/landing.ts';
import { billingTexts } from '#back-office/texts/billing.ts';
import { buttonLook } from '#kit/ui/button-look.ts';

const texts = billingTexts.cancelled;

export default function CancelledPayment(): ReactNode {
  return (
    <Notice icon={CircleX} title={texts.title} text={texts.text}>
      <Link to={PROFILE} className={buttonLook({ tone: 'primary' })}>
        {texts.back}
      </Link>
    </Notice>
  );
}
