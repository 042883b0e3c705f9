import { Bike, Flame, Hourglass, ShoppingBag, Utensils } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHubNow } from '#kit/live/hub-clock.ts';
import type { ScreenSettings } from '#kit/live/screen-settings.ts';
import { texts as kitTexts } from '#kit/texts.ts';
import { classes } from '#kit/ui/classes.ts';
import type { Order } from '#shared/api/order.ts';
import { texts } from './texts.ts';
import { sentAt, type Ticket } from './tickets.ts';
import styles from './ticket.module.css';

const FRESH_SECONDS = 15;
const TYPE_ICONS = { dinein: Utensils, takeaway: ShoppingBag, delivery: Bike };

function ageOf(seconds: number, settings: ScreenSettings | null): keyof typeof texts.ages {
  if (settings && seconds >= settings.ticketLateMinutes * 60) return 'late';
  if (settings && seconds >= settings.ticketWarnMinutes * 60) return 'slow';
  return seconds < FRESH_SECONDS ? 'fresh' : 'onTime';
}

function timerText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return texts.days(Math.floor(hours / 24));
  if (hours > 0) return texts.hours(hours, minutes % 60);
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Where the food goes: the table and its floor, else the kind of order, and then the name to call or the tab's. */
function destinationOf({ tableTitle, floor, deliveryType, callName }: Order): string[] {
  const parts = [tableTitle ?? kitTexts.deliveryTypes[deliveryType], floor === '-' ? null : floor, callName];
  return parts.filter((part): part is string => Boolean(part));
}

function partyOf({ waiterName, guests }: Order): string[] {
  return [waiterName, guests && texts.guests(guests)].filter((part): part is string => Boolean(part));
}

function Parts({ parts }: { parts: readonly string[] }): ReactNode {
  return parts.map((part, index) => (
    <span key={index}>
      {index > 0 && ' · '}
      <bdi>{part}</bdi>
    </span>
  ));
}

interface TicketHeadProps {
  ticket: Ticket;
  settings: ScreenSettings | null;
}

export function TicketHead({ ticket, settings }: TicketHeadProps): ReactNode {
  const { order, earlierDay, leaving, wave } = ticket;
  const held = wave === 'held';
  const seconds = Math.max(0, Math.floor((useHubNow() - sentAt(ticket)) / 1000));
  const age = leaving || held ? 'onTime' : ageOf(seconds, settings);
  const TypeIcon = TYPE_ICONS[order.deliveryType];
  return (
    <header className={classes(styles.head, styles[age], held && styles.held)}>
      <h2 className={styles.token}>
        {order.tokenLabel}
        {earlierDay && <small> {earlierDay}</small>}
        {typeof wave === 'number' && <small> {texts.fired}</small>}
      </h2>
      <p className={styles.destination}>
        <TypeIcon
          size="1em"
          strokeWidth={2.4}
          role="img"
          aria-label={kitTexts.deliveryTypes[order.deliveryType]}
        />
        <Parts parts={destinationOf(order)} />
        <small>
          <Parts parts={partyOf(order)} />
        </small>
      </p>
      {held ? (
        <p className={styles.timer}>{texts.held}</p>
      ) : (
        <p className={styles.timer} role="timer">
          {timerText(seconds)}{' '}
          <small>
            {age === 'slow' && <Hourglass size="1em" strokeWidth={2.8} aria-hidden />}
            {age === 'late' && <Flame size="1em" strokeWidth={2.8} aria-hidden />}
            {texts.ages[age]}
          </small>
        </p>
      )}
    </header>
  );
}
