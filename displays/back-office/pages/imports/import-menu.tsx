import type { ReactNode } from 'react';
import { ImportPage } from './import-page.tsx';
import { SUBJECTS } from './subjects.ts';

export default function ImportMenu(): ReactNode {
  return <ImportPage subject={SUBJECTS.menu} />;
}
