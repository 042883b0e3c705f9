import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PLACES } from '#back-office/shell/places.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { homeTexts } from '#back-office/texts/home.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Empty } from '#back-office/ui/loaded.tsx';
import { userMay, useUser } from '#kit/api/session.ts';
import { Badge } from '#kit/ui/badge.tsx';
import type { Reservation } from '#shared/api/reservation.ts';
import styles from './home.module.css';

const texts = homeTexts.reservations;

export function TodaysReservations({ reservations }: { reservations: Reservation[] }): ReactNode {
  const { dateTime } = useStore();
  const toAll = userMay(useUser(), PLACES.reservations.access) && (
    <Link to={PLACES.reservations.path} className={styles.link}>
      {texts.all}
    </Link>
  );
  return (
    <Card title={texts.title} actions={toAll} flush>
      {reservations.length === 0 ? (
        <Empty icon={CalendarClock} level={3} title={texts.none} />
      ) : (
        <ul>
          {reservations.map(({ id, date, customerName, customerId, peopleCount, tableTitle, status }) => (
            <li key={id} className={styles.booking}>
              <p>
                <strong dir="auto">{customerName ?? texts.deletedCustomer}</strong>{' '}
                {customerId && <span>({customerId})</span>}{' '}
                {status !== 'booked' && <Badge>{texts.statuses[status]}</Badge>}
              </p>
              <p>{texts.people(peopleCount)}</p>
              <span>{dateTime(date)}</span>
              <span dir="auto">{tableTitle}</span>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
