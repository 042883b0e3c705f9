import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Entrance } from '#back-office/layout/entrance.tsx';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { sessionTexts } from '#back-office/texts/session.ts';
import { buttonLook } from '#kit/ui/button-look.ts';
import styles from './forgot-password.module.css';

const texts = sessionTexts.forgot;

export default function ForgotPassword(): ReactNode {
  usePageTitle(texts.title);
  return (
    <Entrance>
      <PageHeading title={texts.title} lead={texts.lead} />
      <div className={styles.ways}>
        <section>
          <h2>{texts.staff}</h2>
          <p>{texts.staffHow}</p>
        </section>
        <section>
          <h2>{texts.owner}</h2>
          <p>{texts.ownerHow}</p>
          <code>{texts.command}</code>
        </section>
      </div>
      <Link to="/login" className={buttonLook()}>
        {texts.back}
      </Link>
    </Entrance>
  );
}
