import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#kit/ui/button.tsx';
import { commonTexts } from '../texts/common.ts';
import styles from './controls.module.css';

const texts = commonTexts.pages;

interface PagerProps {
  summary?: string;
  page: number;
  /** Left out where counting would be slow; `hasNext` then says whether there is more. */
  pages?: number;
  hasNext?: boolean;
  onPage: (page: number) => void;
}

export function Pager({
  summary,
  page,
  pages,
  hasNext = page < (pages ?? 0),
  onPage,
}: PagerProps): ReactNode {
  return (
    <nav className={styles.pager} aria-label={texts.label}>
      <p role="status">{summary}</p>
      {(page > 1 || hasNext) && (
        <>
          <Button
            size="small"
            icon={ChevronLeft}
            aria-label={texts.previous}
            disabled={page <= 1}
            onClick={() => onPage(page - 1)}
          />
          <span>{texts.position(page, pages)}</span>
          <Button
            size="small"
            icon={ChevronRight}
            aria-label={texts.next}
            disabled={!hasNext}
            onClick={() => onPage(page + 1)}
          />
        </>
      )}
    </nav>
  );
}
