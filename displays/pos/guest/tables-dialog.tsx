import { Armchair } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import type { Reading } from '#kit/live/use-live-read.ts';
import { Badge } from '#kit/ui/badge.tsx';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Problem } from '#kit/ui/field.tsx';
import { Placard } from '#kit/ui/placard.tsx';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import type { posApi } from '#shared/api/pos.ts';
import type { StoreTable } from '#shared/api/store.ts';
import { areaKey } from '#shared/areas.ts';
import { formatMoney } from '#shared/money/money.ts';
import { EMPTY_CART, seatAt } from '../cart/cart.ts';
import { editCart, useCheckout } from '../checkout/checkout.ts';
import { Chip, ChipGroup } from '../frame/chip.tsx';
import { live, type Shop } from '../live.ts';
import { useOutOfReach } from '../offline/reach.ts';
import { useOutbox } from '../outbox/till-outbox.ts';
import { leftToPay } from '../payment/left-to-pay.ts';
import { timeOfDay, timeSince, useMinuteClock } from '../store-time.ts';
import { texts } from '../texts.ts';
import { chooseArea, useArea } from './area.ts';
import styles from './tables-dialog.module.css';

type Seating = ReplyOf<typeof posApi.occupiedTables>;

const TONES = { free: 'good', occupied: 'accent', reserved: 'warn' } as const;

interface TableTileProps {
  table: StoreTable;
  shop: Shop;
  seating: Seating | null;
  now: number;
  onChosen: () => void;
}

function TableTile({ table, shop, seating, now, onChosen }: TableTileProps): ReactNode {
  const chosen = useCheckout(({ context }) => context.cart.tableId === table.id);
  const open = live.useOrders();
  const orders = (open ?? []).filter(({ tableId }) => tableId === table.id);
  const waiting = (useOutbox((view) => view.waiting) ?? []).filter(({ sale }) => sale.tableId === table.id);
  const seated = seating?.tables.find(({ tableId }) => tableId === table.id);
  const booking = seating?.reserved.find(({ tableId }) => tableId === table.id);
  const seatedAt = seated?.since ?? orders[0]?.date ?? waiting[0]?.sale.soldAt;
  const party = seatedAt === undefined ? booking : (seated ?? orders[0]);
  const host = party?.customerId
    ? { phone: party.customerId, name: party.customerName ?? party.customerId }
    : null;

  let state: keyof typeof TONES = 'free';
  let facts = texts.tables.seats(table.seatingCapacity);
  if (seatedAt !== undefined) {
    const { total, currency } = leftToPay(orders, shop.storeSettings.currency);
    state = 'occupied';
    // A sum that left out the waiting orders, or the hub's, would be taken for the whole bill.
    const owed =
      waiting.length > 0
        ? texts.waiting.count(waiting.length)
        : open && texts.tables.open(formatMoney(total, currency));
    facts = [timeSince(seatedAt, now), owed].filter(Boolean).join(' · ');
  } else if (booking) {
    state = 'reserved';
    facts = timeOfDay(booking.since, shop.storeSettings);
  }

  const choose = (): void => {
    editCart((cart) => seatAt(cart, table.id, host));
    onChosen();
  };
  return (
    <button
      type="button"
      className={classes(styles.table, styles[state])}
      aria-pressed={chosen}
      onClick={choose}
    >
      <span className={styles.head}>
        <strong dir="auto">{table.tableTitle}</strong>
        <Badge tone={TONES[state]}>{texts.tables[state]}</Badge>
      </span>
      <small>{facts}</small>
      <small dir="auto">{host?.name ?? (table.floor === '-' ? '' : table.floor)}</small>
    </button>
  );
}

interface TablesDialogProps {
  shop: Shop;
  seating: Reading<Seating>;
  onClose: () => void;
}

export function TablesDialog({ shop, seating, onClose }: TablesDialogProps): ReactNode {
  const now = useMinuteClock();
  const outOfReach = useOutOfReach();
  const hasTable = useCheckout(({ context }) => context.cart.tableId !== null);
  const { areas, area } = useArea(shop.storeTables);
  const tables = shop.storeTables.filter(({ floor }) => !area || areaKey(floor) === areaKey(area));
  const clear = (): void => {
    editCart(() => ({ ...EMPTY_CART, deliveryType: 'dinein' }));
    onClose();
  };
  return (
    <Dialog
      title={texts.tables.title}
      width="wide"
      onClose={onClose}
      footer={hasTable && <Button onClick={clear}>{texts.tables.clear}</Button>}
    >
      {(outOfReach || seating.error !== null) && (
        <Problem>{outOfReach ? texts.tables.lastKnown : texts.tables.failed}</Problem>
      )}
      {areas.length > 1 && (
        <ChipGroup label={texts.tables.area}>
          {[null, ...areas].map((each) => (
            <Chip key={each} chosen={each === area} onClick={() => chooseArea(each)}>
              {each ?? texts.tables.allAreas}
            </Chip>
          ))}
        </ChipGroup>
      )}
      {tables.length === 0 ? (
        <Placard icon={Armchair} level={3} title={texts.tables.none} />
      ) : (
        <div className={styles.tables}>
          {tables.map((table) => (
            <TableTile key={table.id} {...{ table, shop, now }} seating={seating.data} onChosen={onClose} />
          ))}
        </div>
      )}
    </Dialog>
  );
}
