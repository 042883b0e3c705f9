import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { printTexts as texts } from '#back-office/texts/settings-printing.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { SlipView } from '#kit/paper/slip-view.tsx';
import { storeApi } from '#shared/api/settings.ts';
import type { PrintSettings } from '#shared/api/store.ts';
import { receiptSlip } from '#shared/paper/receipt-slip.ts';
import { tokenSlip } from '#shared/paper/token-slip.ts';
import { SAMPLE_TOKEN, sampleReceipt } from './sample-receipt.ts';
import styles from './print-settings.module.css';

/** Laid out by the same code as a real receipt. */
export function Preview({ printSettings }: { printSettings: PrintSettings }): ReactNode {
  const read = useRead(storeApi.read, {}, { topics: ['settings'] });
  const [date] = useState(Date.now);
  const paperWidth = printSettings.pageFormat;
  return (
    <Card title={texts.preview} hint={texts.previewHint} className={styles.preview}>
      <Loaded read={read}>
        {(storeSettings) => {
          const receipt = sampleReceipt({ storeSettings, printSettings, date });
          return (
            <div className={styles.paper}>
              <SlipView slip={receiptSlip(receipt)} paperWidth={paperWidth} />
              {printSettings.printToken && (
                <SlipView slip={tokenSlip(SAMPLE_TOKEN, date, receipt)} paperWidth={paperWidth} />
              )}
            </div>
          );
        }}
      </Loaded>
    </Card>
  );
}
