import { Armchair, Check, Clock, Utensils } from 'lucide-react';
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { formatDay, useStore } from '#back-office/shell/store-context.ts';
import { reservationTexts as texts } from '#back-office/texts/reservations.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Empty } from '#back-office/ui/loaded.tsx';
import { classes } from '#kit/ui/classes.ts';
import type { Reservation } from '#shared/api/reservation.ts';
import type { StoreTable } from '#shared/api/store.ts';
import type { BusinessDay } from '#shared/time/business-day.ts';
import { guestOf } from './booking-facts.tsx';
import { HOUR_MS, planDay, type Block } from './day-plan.ts';
import type { Opened } from './opened-booking.tsx';
import styles from './timeline.module.css';

const HOUR_PX = 104;
const ICONS: Partial<Record<Reservation['status'], typeof Clock>> = { occupied: Utensils, completed: Check };

const pixels = (milliseconds: number): number => (milliseconds / HOUR_MS) * HOUR_PX;

interface TimelineProps {
  day: BusinessDay;
  tables: readonly StoreTable[];
  bookings: readonly Reservation[];
  now: number;
  onOpen: (opened: Opened) => void;
}

interface BookingBlockProps extends Block, Pick<TimelineProps, 'onOpen'> {
  dayStart: number;
}

function BookingBlock({ booking, from, until, lane, dayStart, onOpen }: BookingBlockProps): ReactNode {
  const { time } = useStore();
  const Icon = ICONS[booking.status] ?? Clock;
  const facts = `${time(booking.date)} · ${texts.people(booking.peopleCount)}`;
  return (
    <button
      type="button"
      className={classes(styles.block, styles[booking.status])}
      style={{ gridRow: lane + 1, marginLeft: pixels(from - dayStart), width: pixels(until - from) }}
      title={`${guestOf(booking)} · ${facts}`}
      onClick={() => onOpen({ booking, to: 'edit' })}
    >
      <strong>
        <Icon size={13} aria-hidden />
        <bdi>{guestOf(booking)}</bdi>
      </strong>
      <small>{facts}</small>
      <span className="visually-hidden">{`${booking.tableTitle}, ${texts.statuses[booking.status]}`}</span>
    </button>
  );
}

/** One business day, with a line for each table. */
export function Timeline({ day, tables, bookings, now, onOpen }: TimelineProps): ReactNode {
  const store = useStore();
  const plan = planDay(day, store, bookings, now);
  const isToday = plan.from <= now && now < plan.until;

  const scroller = useRef<HTMLDivElement>(null);
  const showWhatMatters = useEffectEvent(() => {
    const first = isToday ? now : (plan.bookings[0]?.date ?? (plan.from + plan.until) / 2);
    const hoursBefore = Math.round((first - plan.from) / HOUR_MS) - 1;
    scroller.current?.scrollTo({ left: hoursBefore * HOUR_PX });
  });
  useLayoutEffect(() => showWhatMatters(), []);

  if (tables.length === 0)
    return <Empty icon={Armchair} title={texts.picker.none} text={texts.picker.noneDetail} />;
  const covers = plan.bookings.reduce((people, { peopleCount }) => people + peopleCount, 0);
  const track = { width: pixels(plan.until - plan.from), backgroundSize: HOUR_PX };
  return (
    <Card
      flush
      title={formatDay(day, { dateStyle: 'full' })}
      hint={texts.timeline.count(plan.bookings.length, texts.people(covers))}
    >
      <div
        ref={scroller}
        className={styles.scroller}
        role="group"
        aria-label={texts.timeline.label}
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the arrow keys scroll it
        tabIndex={0}
      >
        <div className={styles.sheet}>
          <div className={classes(styles.line, styles.hours)} aria-hidden>
            <div className={styles.name}>{texts.timeline.table}</div>
            {plan.hours.map((hour) => (
              <span key={hour} style={{ width: HOUR_PX }}>
                {store.time(hour)}
              </span>
            ))}
          </div>
          {tables.map(({ id, tableTitle, seatingCapacity }) => (
            <div key={id} className={styles.line} role="group" aria-label={tableTitle}>
              <div className={styles.name}>
                <strong>
                  <bdi>{tableTitle}</bdi>
                </strong>
                <small>{texts.seats(seatingCapacity)}</small>
              </div>
              <div className={styles.track} style={track}>
                {plan.blocksOn(id).map((block) => (
                  <BookingBlock key={block.booking.id} {...block} dayStart={plan.from} onOpen={onOpen} />
                ))}
              </div>
            </div>
          ))}
          {isToday && (
            <div
              className={styles.now}
              style={{ marginLeft: pixels(now - plan.from) }}
              role="img"
              aria-label={`${texts.timeline.now}, ${store.time(now)}`}
            />
          )}
        </div>
      </div>
    </Card>
  );
}
