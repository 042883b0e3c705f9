import { TriangleAlert } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useRead } from '#back-office/api/use-read.ts';
import { CLOUD_SETTINGS } from '#back-office/cloud-link/paths.ts';
import { PLACES } from '#back-office/shell/places.ts';
import { onlineBookingTexts as texts } from '#back-office/texts/online-booking.ts';
import { Card } from '#back-office/ui/card.tsx';
import { CopyButton } from '#back-office/ui/copy-button.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import { BOOKING_PAGE } from '#shared/api/booking.ts';
import { venueAddressApi } from '#shared/api/venue.ts';
import { minutesOpen, WEEKDAYS } from '#shared/time/opening-hours.ts';
import { venuePath } from '#shared/venue-address.ts';
import type { BookingSettings, RulesProps } from './rule-fields.ts';
import styles from './online-booking.module.css';

const { missing } = texts;

function Missing({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className={styles.missing}>
      <TriangleAlert size={18} aria-hidden />
      <span>{children}</span>
    </p>
  );
}

/** The switch, where guests go, and whatever would keep them from booking. */
export function Standing({ form, settings }: RulesProps & { settings: BookingSettings }): ReactNode {
  const { data: address } = useRead(venueAddressApi.read, {}, { topics: ['settings', 'sync'] });
  const shown = useRef<HTMLAnchorElement>(null);
  const { rules } = settings;
  const url = address && (address.origin ?? location.origin) + venuePath(address.slug, BOOKING_PAGE);
  const hasTimes = WEEKDAYS.some((day) =>
    rules[day].some((period) => minutesOpen(period) >= rules.stayMinutes),
  );
  return (
    <Card>
      <Switch
        label={texts.enable}
        hint={texts.enableHint}
        checked={form.values.enabled}
        onChange={(enabled) => form.set({ enabled })}
      />
      {url && (
        <div className={styles.link} role="group" aria-label={texts.link}>
          <a ref={shown} href={url} target="_blank" rel="noreferrer" translate="no">
            {url}
          </a>
          <CopyButton label={texts.link} source={shown} />
        </div>
      )}
      {settings.mostSeats === 0 && (
        <Missing>
          {missing.tables} <Link to={`${PLACES.settings.path}/tables`}>{missing.addTables}</Link>
        </Missing>
      )}
      {!hasTimes && <Missing>{missing.hours}</Missing>}
      {!settings.isListening && <Missing>{missing.listening}</Missing>}
      {settings.isListening && address?.origin === null && (
        <Missing>
          {missing.cloud} <Link to={CLOUD_SETTINGS}>{missing.linkHub}</Link>
        </Missing>
      )}
    </Card>
  );
}
