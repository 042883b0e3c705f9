import { Share2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { copyTextOf } from '#kit/device/copy-text.ts';
import { Button } from '#kit/ui/button.tsx';
import type { QrStore } from '#shared/api/qr-menu.ts';
import { Modal } from '#site/shell/modal.tsx';
import { Masthead } from './masthead.tsx';
import { texts } from './texts.ts';
import styles from './store-dialog.module.css';

/** False where the device has no share sheet, as on a hub's plain HTTP. A guest who closes it has had their say. */
async function offerToShare(shared: ShareData): Promise<boolean> {
  try {
    await navigator.share(shared);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

export function StoreDialog({ store, onClose }: { store: QrStore; onClose: () => void }): ReactNode {
  const link = useRef<HTMLParagraphElement>(null);
  const [outcome, setOutcome] = useState('');
  const url = location.origin + location.pathname;

  async function share(): Promise<void> {
    if ((await offerToShare({ title: store.storeName, url })) || !link.current) return;
    setOutcome((await copyTextOf(link.current)) ? texts.copied : texts.copyByHand);
  }

  return (
    <Modal label={texts.details} onClose={onClose}>
      <div className={styles.cover}>
        <Masthead store={store} Heading="h2" />
      </div>
      <div className={styles.share}>
        <p ref={link} className={styles.link}>
          {url}
        </p>
        <Button tone="primary" icon={Share2} onClick={() => void share()}>
          {texts.share}
        </Button>
        <p className={styles.outcome} role="status">
          {outcome}
        </p>
      </div>
    </Modal>
  );
}
