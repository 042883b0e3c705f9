import { useEffect, type ReactNode } from 'react';
import { DraftsDialog, SaveDraftDialog } from '../cart/draft-dialogs.tsx';
import { NotesDialog } from '../cart/notes-dialog.tsx';
import type { PricedCart } from '../cart/price-cart.ts';
import { CheckoutDialog } from '../checkout/checkout-dialog.tsx';
import { useCheckout } from '../checkout/checkout.ts';
import { CountParty } from '../courses/count-party.tsx';
import { MoveLineDialog } from '../courses/move-line-dialog.tsx';
import { useFollowParty } from '../floor/use-follow-party.ts';
import { CustomerDialog } from '../guest/customer-dialog.tsx';
import { TablesDialog } from '../guest/tables-dialog.tsx';
import { READ_SEATING, type Shop } from '../live.ts';
import { onUnlock } from '../lock/lock-store.ts';
import { ChoicesDialog } from '../menu/choices-dialog.tsx';
import { FiltersDialog } from '../menu/filters-dialog.tsx';
import { SoldOutDialog } from '../menu/sold-out-dialog.tsx';
import { useLastKnown } from '../offline/use-last-known.ts';
import { TabsDialog } from '../tabs/tabs-dialog.tsx';
import type { OpenDialog } from './open-dialog.ts';

interface TillDialogsProps {
  shop: Shop;
  priced: PricedCart;
  dialog: OpenDialog | null;
  categoryId: string | null;
  onCategory: (id: string | null) => void;
  onClose: () => void;
}

export default function TillDialogs(props: TillDialogsProps): ReactNode {
  const { shop, priced, dialog, categoryId, onCategory, onClose } = props;
  const { storeSettings: store } = shop;
  // Read ahead, so that a table chosen in haste still brings its customer.
  const seating = useLastKnown(READ_SEATING);
  const { reread } = seating;
  // It names guests, so a locked till is not told.
  useEffect(() => onUnlock(reread), [reread]);
  useFollowParty(shop);
  const checkingOut = useCheckout((snapshot) => snapshot.matches('reviewing') || snapshot.matches('sending'));
  if (checkingOut) return <CheckoutDialog shop={shop} priced={priced} />;

  switch (dialog?.name) {
    case 'filters':
      return <FiltersDialog categories={shop.categories} {...{ categoryId, onCategory, onClose }} />;
    case 'soldOut':
      return <SoldOutDialog onClose={onClose} />;
    case 'choices':
      return (
        <ChoicesDialog item={dialog.item} line={dialog.line} currency={store.currency} onClose={onClose} />
      );
    case 'notes':
      return <NotesDialog line={dialog.line} onClose={onClose} />;
    case 'saveDraft':
      return <SaveDraftDialog onClose={onClose} />;
    case 'drafts':
      return <DraftsDialog shop={shop} onClose={onClose} />;
    case 'customer':
      return <CustomerDialog phoneDigits={store.phoneDigits} neededTo={dialog.neededTo} onClose={onClose} />;
    case 'tables':
      return <TablesDialog shop={shop} seating={seating} onClose={onClose} />;
    case 'tabs':
      return <TabsDialog currency={store.currency} onClose={onClose} />;
    case 'moveLine':
      return <MoveLineDialog lineKey={dialog.key} {...{ shop, onClose }} />;
    case 'guests':
    case undefined:
      return (
        shop.houseRules.seats && (
          <CountParty seated={seating.data?.tables ?? []} wanted={dialog !== null} onClose={onClose} />
        )
      );
  }
}
