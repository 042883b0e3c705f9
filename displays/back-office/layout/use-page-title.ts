import { useEffect } from 'react';
import { commonTexts } from '../texts/common.ts';

export function usePageTitle(title: string): void {
  useEffect(() => {
    document.title = commonTexts.pageTitle(title);
  }, [title]);
}
