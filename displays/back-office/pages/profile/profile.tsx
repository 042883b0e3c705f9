import { UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { PageHeading } from '#back-office/layout/page-heading.tsx';
import { usePageTitle } from '#back-office/layout/use-page-title.ts';
import { ScreenLinks } from '#back-office/screens/screen-links.tsx';
import { homeTexts } from '#back-office/texts/home.ts';
import { useUser } from '#kit/api/session.ts';
import { Badge } from '#kit/ui/badge.tsx';
import styles from './profile.module.css';

const texts = homeTexts.profile;

export default function Profile(): ReactNode {
  usePageTitle(texts.title);
  const user = useUser();
  if (!user) return null;
  return (
    <>
      <PageHeading title={texts.title} />
      <section className={styles.person}>
        <span className={styles.avatar}>
          <UserRound size={28} aria-hidden />
        </span>
        <div className={styles.words}>
          <h2 dir="auto">{user.name}</h2>
          {user.designation && <p dir="auto">{user.designation}</p>}
          <p>{user.username}</p>
        </div>
        <Badge tone="accent">{texts.roles[user.role]}</Badge>
      </section>
      <ScreenLinks />
    </>
  );
}
