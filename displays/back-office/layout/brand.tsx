import type { ReactNode } from 'react';
import { commonTexts } from '../texts/common.ts';
import styles from './brand.module.css';

export function Brand({ name = commonTexts.product }: { name?: string }): ReactNode {
  return (
    <span className={styles.brand}>
      <img src="/icon.svg" alt="" width={32} height={32} />
      <span dir="auto">{name}</span>
    </span>
  );
}
