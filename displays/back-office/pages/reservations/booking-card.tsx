import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { reservationTexts as texts } from '#back-office/texts/reservations.ts';
import { CardItem } from '#back-office/ui/card.tsx';
import { call } from '#kit/api/call.ts';
import { ActionMenu } from '#kit/aria/menu.tsx';
import { buttonLook } from '#kit/ui/button-look.ts';
import { Button } from '#kit/ui/button.tsx';
import type { Reservation } from '#shared/api/reservation.ts';
import { reservationsApi } from '#shared/api/reservations.ts';
import { BookingFacts, guestOf, StatusBadge } from './booking-facts.tsx';
import type { Opened } from './opened-booking.tsx';
import styles from './booking.module.css';

const NEXT_STEPS: Partial<Record<Reservation['status'], (keyof typeof texts.steps)[]>> = {
  booked: ['occupied', 'no_show', 'cancelled'],
  occupied: ['completed'],
};

interface BookingCardProps {
  booking: Reservation;
  now: number;
  mayEdit: boolean;
  onOpen: (opened: Opened) => void;
}

function Actions({ booking, onOpen }: Pick<BookingCardProps, 'booking' | 'onOpen'>): ReactNode {
  const { pending, change } = useChange();
  const guest = guestOf(booking);
  return (
    <div className={styles.actions}>
      {NEXT_STEPS[booking.status]?.map((status, index) => (
        <Button
          key={status}
          size="small"
          tone={index === 0 ? 'plain' : 'quiet'}
          aria-label={texts.stepFor(texts.steps[status], guest)}
          aria-disabled={pending}
          onClick={({ detail: clicks }) => {
            // Complete takes Seat's place, where the second half of a double click would land on it.
            if (clicks < 2) change(() => call(reservationsApi.setStatus, { id: booking.id, status }));
          }}
        >
          {texts.steps[status]}
        </Button>
      ))}
      <ActionMenu
        label={commonTexts.actionsFor(guest)}
        className={buttonLook({ tone: 'quiet', size: 'small', className: styles.more })}
        actions={[
          { label: commonTexts.edit, icon: Pencil, onAction: () => onOpen({ booking, to: 'edit' }) },
          {
            label: commonTexts.delete,
            icon: Trash2,
            danger: true,
            onAction: () => onOpen({ booking, to: 'delete' }),
          },
        ]}
      />
    </div>
  );
}

export function BookingCard({ booking, now, mayEdit, onOpen }: BookingCardProps): ReactNode {
  return (
    <CardItem className={styles.card}>
      <div className={styles.head}>
        <h2>
          <bdi>{guestOf(booking)}</bdi>
        </h2>
        <StatusBadge {...{ booking, now }} />
      </div>
      <BookingFacts booking={booking} />
      {mayEdit && <Actions {...{ booking, onOpen }} />}
    </CardItem>
  );
}
