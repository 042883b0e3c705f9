import { UtensilsCrossed } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Notice } from '#back-office/layout/notice.tsx';
import { commonTexts } from '#back-office/texts/common.ts';
import { buttonLook } from '#kit/ui/button-look.ts';

export default function NotFound(): ReactNode {
  return (
    <Notice icon={UtensilsCrossed} title={commonTexts.notFound} text={commonTexts.notFoundDetail}>
      <Link to="/" className={buttonLook({ tone: 'primary' })}>
        {commonTexts.toStart}
      </Link>
    </Notice>
  );
}
