import type { ReactNode, Ref } from 'react';
import styles from './page-heading.module.css';

interface PageHeadingProps {
  title: string;
  lead?: string;
  /** For moving the focus here when the page's content changes. */
  ref?: Ref<HTMLHeadingElement>;
}

export function PageHeading({ title, lead, ref }: PageHeadingProps): ReactNode {
  return (
    <div className={styles.heading}>
      <h1 ref={ref} tabIndex={-1} dir="auto">
        {title}
      </h1>
      {lead && <p>{lead}</p>}
    </div>
  );
}
