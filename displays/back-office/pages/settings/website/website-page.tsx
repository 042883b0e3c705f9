import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { PLACES } from '#back-office/shell/places.ts';
import { websiteTexts as texts } from '#back-office/texts/website.ts';
import { Page, Toolbar } from '#back-office/ui/page.tsx';
import { Segments } from '#back-office/ui/segments.tsx';
import styles from './website.module.css';

const ROOT = `${PLACES.settings.path}/website`;
const PARTS = ['page', 'areas', 'testimonials', 'legal'] as const;

interface WebsitePageProps {
  part: (typeof PARTS)[number];
  actions?: ReactNode;
  children: ReactNode;
}

/** Each part has an address of its own, so that leaving one with unsaved words asks first. */
export function WebsitePage({ part, actions, children }: WebsitePageProps): ReactNode {
  const navigate = useNavigate();
  return (
    <Page title={texts.title} lead={texts.lead}>
      <div className={styles.parts}>
        <Segments
          label={texts.parts.label}
          options={PARTS.map((value) => ({ value, label: texts.parts[value] }))}
          value={part}
          onChange={(next) => void navigate(next === 'page' ? ROOT : `${ROOT}/${next}`)}
        />
        {actions && <Toolbar>{actions}</Toolbar>}
      </div>
      {children}
    </Page>
  );
}
