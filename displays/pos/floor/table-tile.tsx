import type { ReactNode } from 'react';
import { Badge } from '#kit/ui/badge.tsx';
import { classes } from '#kit/ui/classes.ts';
import type { ReplyOf } from '#shared/api/endpoint.ts';
import type { posApi } from '#shared/api/pos.ts';
import type { StoreSettings, StoreTable } from '#shared/api/store.ts';
import { gridAreaOf, PLAN, type Spot } from '#shared/floor-plan.ts';
import { formatMoney } from '#shared/money/money.ts';
import { live } from '../live.ts';
import { useOutbox } from '../outbox/till-outbox.ts';
import { leftToPay } from '../payment/left-to-pay.ts';
import { timeOfDay, timeSince } from '../store-time.ts';
import { texts } from '../texts.ts';
import styles from './table-picker.module.css';

export type Seating = ReplyOf<typeof posApi.occupiedTables>;

const TONES = { free: 'good', occupied: 'accent', reserved: 'warn' } as const;

export interface ChosenTable {
  table: StoreTable;
  state: keyof typeof TONES;
  host: { phone: string; name: string } | null;
}

export interface TableTileProps {
  table: StoreTable;
  /** Where it is drawn, on a plan. */
  spot?: Spot;
  store: StoreSettings;
  seating: Seating | null;
  now: number;
  chosenId: string | null;
  /** The table that is being left. */
  barredId?: string | null;
  onChoose: (chosen: ChosenTable) => void;
}

export function TableTile(props: TableTileProps): ReactNode {
  const { table, spot, store, seating, now, chosenId, barredId, onChoose } = props;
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

  let state: ChosenTable['state'] = 'free';
  let facts = [texts.tables.seats(table.seatingCapacity)];
  if (seatedAt !== undefined) {
    const { total, currency } = leftToPay(orders, store.currency);
    const amount = formatMoney(total, currency);
    state = 'occupied';
    // A sum that left out the waiting orders, or the hub's, would be taken for the whole bill.
    const owed =
      waiting.length > 0
        ? texts.waiting.count(waiting.length)
        : open && (spot ? amount : texts.tables.open(amount));
    facts = [timeSince(seatedAt, now), ...(owed ? [owed] : [])];
  } else if (booking) {
    state = 'reserved';
    facts = [timeOfDay(booking.since, store)];
  }

  return (
    <button
      type="button"
      className={classes(styles.table, styles[state], spot && styles.placed, spot && styles[spot.shape])}
      style={spot && gridAreaOf(spot)}
      aria-pressed={table.id === chosenId}
      disabled={table.id === barredId}
      onClick={() => onChoose({ table, state, host })}
    >
      {spot ? (
        <>
          <strong dir="auto">{table.tableTitle}</strong>
          <span>{texts.tables[state]}</span>
          {facts.map((fact) => (
            <small key={fact}>{fact}</small>
          ))}
          {host && (
            <small dir="auto" className={spot.height > PLAN.smallest ? undefined : 'visually-hidden'}>
              {host.name}
            </small>
          )}
        </>
      ) : (
        <>
          <span className={styles.head}>
            <strong dir="auto">{table.tableTitle}</strong>
            <Badge tone={TONES[state]}>{texts.tables[state]}</Badge>
          </span>
          <small>{facts.join(' · ')}</small>
          <small dir="auto">{host?.name ?? (table.floor === '-' ? '' : table.floor)}</small>
        </>
      )}
    </button>
  );
}
