import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePageTitle } from '../layout/use-page-title.ts';
import { commonTexts } from '../texts/common.ts';
import styles from './page.module.css';

interface PageProps {
  title: string;
  lead?: string;
  /** The pages above this one. */
  trail?: readonly { title: string; path: string }[];
  actions?: ReactNode;
  children: ReactNode;
}

/** A page inside the shell. Its content can lay itself out by the container `page`. */
export function Page({ title, lead, trail, actions, children }: PageProps): ReactNode {
  usePageTitle(title);
  return (
    <div className={styles.page}>
      <div className={styles.head}>
        <div className={styles.words}>
          {trail && (
            <nav aria-label={commonTexts.breadcrumb}>
              <ol className={styles.trail}>
                {trail.map((above) => (
                  <li key={above.path}>
                    <Link to={above.path}>{above.title}</Link>
                    <ChevronRight size={14} aria-hidden />
                  </li>
                ))}
                <li aria-current="page" dir="auto">
                  {title}
                </li>
              </ol>
            </nav>
          )}
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {lead && <p>{lead}</p>}
        </div>
        {actions && <div className={styles.row}>{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** Controls side by side, wrapping when there is no room. */
export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
