import { useState, type ReactNode } from 'react';
import { useStore } from '#back-office/shell/store-context.ts';
import { reservationTexts as texts } from '#back-office/texts/reservations.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { useForm } from '#kit/ui/use-form.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { changedBooking } from '#shared/api/reservation-forms.ts';
import { RESERVATION_STATUSES, type Reservation } from '#shared/api/reservation.ts';
import { reservationsApi } from '#shared/api/reservations.ts';
import type { StoreTable } from '#shared/api/store.ts';
import { guestOf } from './booking-facts.tsx';
import { StayFields } from './stay-fields.tsx';
import { stayOf } from './stay.ts';
import styles from './form.module.css';

interface UpdateDialogProps {
  /** As it is now, which another host may change while this is open. */
  booking: Reservation;
  tables: readonly StoreTable[];
  onClose: () => void;
}

export function UpdateDialog({ booking, tables, onClose }: UpdateDialogProps): ReactNode {
  const { timeZone } = useStore();
  const [atFirst] = useState(() => stayOf(booking, timeZone));
  const form = useForm(() => atFirst);

  /** A field left alone keeps its latest value: adding a note must not unseat a party that has just arrived. */
  function save(): Promise<Done> {
    const untouched = new Map(Object.entries(atFirst));
    const edits = Object.entries(form.values).filter(([name, value]) => value !== untouched.get(name));
    const latest = { ...stayOf(booking, timeZone), date: new Date(booking.date).toISOString() };
    const changed = changedBooking.parse({ ...latest, ...Object.fromEntries(edits) });
    return call(reservationsApi.update, { id: booking.id, ...changed });
  }

  return (
    <FormDialog
      title={texts.form.update}
      check={(element) => form.check(changedBooking, element)}
      {...{ save, onClose }}
    >
      <p className={styles.guest}>
        <strong>
          <bdi>{guestOf(booking)}</bdi>
        </strong>
        {[booking.customerId, texts.code(booking.uniqueCode)].filter(Boolean).join(' · ')}
      </p>
      <StayFields {...{ form, tables }} statuses={RESERVATION_STATUSES} bookingId={booking.id} />
    </FormDialog>
  );
}
