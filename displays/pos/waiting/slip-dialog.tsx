import { Printer } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Dialog } from '#kit/aria/dialog.tsx';
import { SlipView } from '#kit/paper/slip-view.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Chip, ChipGroup } from '../frame/chip.tsx';
import type { Settings } from '../live.ts';
import type { Waiting } from '../outbox/entry.ts';
import { texts } from '../texts.ts';
import { receiptOf, ticketOf } from './slips.ts';
import styles from './waiting.module.css';

interface SlipDialogProps {
  entry: Waiting;
  settings: Settings;
  onClose: () => void;
}

/** Printed from this very page: a print window could not be loaded without the hub. */
export function SlipDialog({ entry, settings, onClose }: SlipDialogProps): ReactNode {
  const slips = { ticket: ticketOf(entry, settings), receipt: receiptOf(entry, settings) };
  const kinds = (['ticket', 'receipt'] as const).filter((kind) => slips[kind].length > 0);
  const [shown, show] = useState(kinds[0] ?? 'receipt');
  const paper = <SlipView slip={slips[shown]} paperWidth={settings.printSettings.pageFormat} />;
  return (
    <Dialog
      title={texts.slip.title(entry.tokenLabel)}
      width="narrow"
      onClose={onClose}
      footer={
        <Button tone="primary" icon={Printer} onClick={() => window.print()}>
          {texts.slip.print}
        </Button>
      }
    >
      <ChipGroup label={texts.slip.kind}>
        {kinds.map((kind) => (
          <Chip key={kind} chosen={kind === shown} onClick={() => show(kind)}>
            {texts.slip.kinds[kind]}
          </Chip>
        ))}
      </ChipGroup>
      <div className={styles.preview}>{paper}</div>
      {createPortal(<div className={styles.printout}>{paper}</div>, document.body)}
    </Dialog>
  );
}
