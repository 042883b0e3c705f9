import type { ReactNode } from 'react';
import { reservationTexts as texts } from '#back-office/texts/reservations.ts';
import { ConfirmDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import type { Reservation } from '#shared/api/reservation.ts';
import { reservationsApi } from '#shared/api/reservations.ts';
import type { StoreTable } from '#shared/api/store.ts';
import { BookingFacts, guestOf, StatusBadge } from './booking-facts.tsx';
import { UpdateDialog } from './update-dialog.tsx';

export interface Opened {
  booking: Reservation;
  to: 'edit' | 'delete';
}

interface OpenedBookingProps extends Opened {
  tables: readonly StoreTable[];
  now: number;
  mayEdit: boolean;
  onClose: () => void;
}

export function OpenedBooking({ booking, to, tables, now, mayEdit, onClose }: OpenedBookingProps): ReactNode {
  if (!mayEdit) {
    return (
      <Dialog title={guestOf(booking)} width="narrow" onClose={onClose}>
        <StatusBadge {...{ booking, now }} />
        <BookingFacts booking={booking} />
      </Dialog>
    );
  }
  if (to === 'edit') return <UpdateDialog {...{ booking, tables, onClose }} />;
  return (
    <ConfirmDialog
      title={texts.remove.title}
      detail={texts.remove.detail(guestOf(booking))}
      save={() => call(reservationsApi.remove, { id: booking.id })}
      onClose={onClose}
    />
  );
}
