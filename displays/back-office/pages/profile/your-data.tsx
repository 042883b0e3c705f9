import type { ReactNode } from 'react';
import { wholeExportTexts as texts } from '#back-office/texts/whole-export.ts';
import { Card } from '#back-office/ui/card.tsx';
import { DownloadAll } from '#back-office/whole-export/download-all.tsx';
import styles from './profile.module.css';

export function YourData(): ReactNode {
  return (
    <Card title={texts.title}>
      <div className={styles.offer}>
        <p className={styles.effect}>{texts.contents}</p>
        <DownloadAll />
      </div>
    </Card>
  );
}
