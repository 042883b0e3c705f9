import type { ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import type { Reading } from '#kit/live/use-live-read.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { EMPTY_CART, seatAt } from '../cart/cart.ts';
import { editCart, useCheckout } from '../checkout/checkout.ts';
import { hasPlan, TablePicker } from '../floor/table-picker.tsx';
import type { ChosenTable, Seating } from '../floor/table-tile.tsx';
import type { Shop } from '../live.ts';
import { useOutOfReach } from '../offline/reach.ts';
import { texts } from '../texts.ts';

interface TablesDialogProps {
  shop: Shop;
  seating: Reading<Seating>;
  onClose: () => void;
}

export function TablesDialog({ shop, seating, onClose }: TablesDialogProps): ReactNode {
  const outOfReach = useOutOfReach();
  const chosenId = useCheckout(({ context }) => context.cart.tableId);
  const choose = ({ table, host }: ChosenTable): void => {
    editCart((cart) => seatAt(cart, table.id, host));
    onClose();
  };
  const clear = (): void => {
    editCart(() => ({ ...EMPTY_CART, deliveryType: 'dinein' }));
    onClose();
  };
  return (
    <Dialog
      title={texts.tables.title}
      width={hasPlan(shop.storeTables) ? 'widest' : 'wide'}
      onClose={onClose}
      footer={chosenId !== null && <Button onClick={clear}>{texts.tables.clear}</Button>}
    >
      {(outOfReach || seating.error !== null) && (
        <Problem>{outOfReach ? texts.tables.lastKnown : texts.tables.failed}</Problem>
      )}
      <TablePicker
        tables={shop.storeTables}
        store={shop.storeSettings}
        seating={seating.data}
        chosenId={chosenId}
        onChoose={choose}
      />
    </Dialog>
  );
}
