import type { ReactNode } from 'react';
import { importTexts } from '#back-office/texts/imports.ts';
import styles from './imports.module.css';

const texts = importTexts.bar;
const percent = new Intl.NumberFormat(undefined, { style: 'percent' });

/** Measures the upload. The server's work after it cannot be measured, so the bar then has no value. */
export function Progress({ sent, after }: { sent: number; after: string }): ReactNode {
  const isUploading = sent < 1;
  return (
    <div className={styles.progress}>
      {/* A screen reader has the bar's value, and would else read out every step. */}
      <p aria-hidden={isUploading}>{isUploading ? texts.uploading(percent.format(sent)) : after}</p>
      <progress aria-label={texts.progress} value={isUploading ? sent : undefined} />
    </div>
  );
}
