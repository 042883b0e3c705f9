import type { ReactNode } from 'react';
import { importTexts as texts } from '#back-office/texts/imports.ts';
import { Card, Tile, Tiles } from '#back-office/ui/card.tsx';
import type { ImportOutcome } from '#shared/api/imports.ts';
import styles from './imports.module.css';

const COUNTS = ['created', 'updated', 'unchanged', 'skipped'] as const;

export function Counts({ outcome, things }: { outcome: ImportOutcome; things: string }): ReactNode {
  return (
    <Tiles>
      {COUNTS.map((count) => (
        <Tile key={count} label={texts.counts[count](things)} value={texts.figure(outcome[count])} />
      ))}
    </Tiles>
  );
}

export function Remarks({ remarks }: { remarks: readonly string[] }): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <Card title={texts.remarks}>
      <ul className={styles.remarks}>
        {remarks.map((remark) => (
          <li key={remark}>{remark}</li>
        ))}
      </ul>
    </Card>
  );
}
