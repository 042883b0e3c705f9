import { Armchair, Clock, Phone, Ticket, UserPen, Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from '#back-office/shell/store-context.ts';
import { reservationTexts as texts } from '#back-office/texts/reservations.ts';
import { Badge, type Tone } from '#kit/ui/badge.tsx';
import type { Reservation } from '#shared/api/reservation.ts';
import { MINUTE_MS } from '#shared/time/wall-time.ts';
import styles from './booking.module.css';

const LATE_AFTER_MS = 15 * MINUTE_MS;

// Booked and occupied have the colours of reserved and occupied tables at the till.
const TONES: Record<Reservation['status'], Tone> = {
  booked: 'warn',
  occupied: 'accent',
  completed: 'good',
  cancelled: 'neutral',
  no_show: 'bad',
};

export const guestOf = (booking: Reservation): string => booking.customerName ?? texts.erasedCustomer;

export function StatusBadge({
  booking: { status, date, madeOnline },
  now,
}: {
  booking: Reservation;
  now: number;
}): ReactNode {
  return (
    <span className={styles.badges}>
      {status === 'booked' && now > date + LATE_AFTER_MS && <Badge tone="bad">{texts.late}</Badge>}
      {madeOnline && <Badge>{texts.online}</Badge>}
      <Badge tone={TONES[status]}>{texts.statuses[status]}</Badge>
    </span>
  );
}

function Fact({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <p className={styles.fact}>
      <Icon size={16} aria-hidden />
      <bdi>{children}</bdi>
    </p>
  );
}

export function BookingFacts({ booking }: { booking: Reservation }): ReactNode {
  const { dateTime, time } = useStore();
  return (
    <>
      <div className={styles.facts}>
        <div className={styles.when}>
          <Fact icon={Clock}>
            {dateTime(booking.date)} – {time(booking.endsAt)}
          </Fact>
        </div>
        <Fact icon={Users}>{texts.people(booking.peopleCount)}</Fact>
        <Fact icon={Armchair}>{[booking.tableTitle, booking.area].filter(Boolean).join(' · ')}</Fact>
        {booking.customerId && <Fact icon={Phone}>{booking.customerId}</Fact>}
        <Fact icon={Ticket}>{texts.code(booking.uniqueCode)}</Fact>
        {booking.bookedAs && (
          <div className={styles.when}>
            <Fact icon={UserPen}>{texts.bookedAs(booking.bookedAs)}</Fact>
          </div>
        )}
      </div>
      {booking.notes && (
        <p className={styles.notes} dir="auto">
          {booking.notes}
        </p>
      )}
    </>
  );
}
