import type { ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { putOnTab, unplaced, type Cart } from '../cart/cart.ts';
import { editCart, useCheckout } from '../checkout/checkout.ts';
import { TabPicker } from './tab-picker.tsx';
import { tabTexts } from './texts.ts';

export function TabsDialog({ currency, onClose }: { currency: string; onClose: () => void }): ReactNode {
  const { tabId, callName } = useCheckout(({ context }) => context.cart);
  const change = (edit: (cart: Cart) => Cart): void => {
    editCart(edit);
    onClose();
  };
  return (
    <Dialog
      title={tabTexts.title}
      width="wide"
      onClose={onClose}
      footer={tabId && <Button onClick={() => change(unplaced)}>{tabTexts.leave}</Button>}
    >
      <TabPicker
        currency={currency}
        suggested={tabId ? '' : callName}
        chosenId={tabId}
        onChoose={(tab) => change((cart) => putOnTab(cart, tab.tabId, tab.name))}
      />
    </Dialog>
  );
}
