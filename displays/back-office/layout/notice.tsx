import type { ComponentProps, ReactNode } from 'react';
import { Placard } from '#kit/ui/placard.tsx';
import { Brand } from './brand.tsx';
import { usePageTitle } from './use-page-title.ts';
import styles from './notice.module.css';

/** A whole page with one thing to say. */
export function Notice({
  pageTitle,
  children,
  ...placard
}: ComponentProps<typeof Placard> & { pageTitle?: string }): ReactNode {
  usePageTitle(pageTitle ?? placard.title);
  return (
    <div className={styles.notice}>
      <header>
        <Brand />
      </header>
      <main>
        <Placard level={1} {...placard}>
          <div className={styles.actions}>{children}</div>
        </Placard>
      </main>
    </div>
  );
}
