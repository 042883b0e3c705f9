import type { ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { saveDraft } from '../cart/drafts.ts';
import { texts } from '../texts.ts';
import { checkout, useCheckout } from './checkout.ts';

export function GiveUpDialog({ onClose }: { onClose: () => void }): ReactNode {
  const cart = useCheckout(({ context }) => context.cart);
  const giveUp = (): void => {
    if (saveDraft(texts.unconfirmed.draftName, cart)) checkout.send({ type: 'giveUp' });
  };
  return (
    <Dialog
      title={texts.unconfirmed.giveUpTitle}
      role="alertdialog"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{texts.unconfirmed.keepTrying}</Button>
          <Button tone="danger" onClick={giveUp}>
            {texts.unconfirmed.confirmGiveUp}
          </Button>
        </>
      }
    >
      <p>{texts.unconfirmed.giveUpText}</p>
    </Dialog>
  );
}
