import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { onlineBookingTexts as texts } from '#back-office/texts/online-booking.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Fields } from '#back-office/ui/fields.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { TextField } from '#kit/ui/field.tsx';
import { bookingRules, bookingSettingsApi } from '#shared/api/booking-settings.ts';
import { EditsForm } from '../edits-form.tsx';
import { useEdits } from '../use-edits.ts';
import { ClosedDates } from './closed-dates.tsx';
import { OpeningHours } from './opening-hours.tsx';
import { fieldsOf, type BookingSettings } from './rule-fields.ts';
import { Standing } from './standing.tsx';

function RulesForm({ settings }: { settings: BookingSettings }): ReactNode {
  const form = useEdits(fieldsOf(settings.rules));
  const { rules } = texts;
  return (
    <EditsForm
      edits={form}
      schema={bookingRules}
      save={(changes) => call(bookingSettingsApi.update, changes)}
    >
      <Standing form={form} settings={settings} />
      <OpeningHours form={form} />
      <ClosedDates form={form} />
      <Card title={rules.title}>
        <Fields>
          <TextField inputMode="numeric" label={rules.stay} {...form.field('stayMinutes')} />
          <TextField inputMode="numeric" label={rules.step} {...form.field('stepMinutes')} />
          <TextField
            inputMode="numeric"
            label={rules.party}
            hint={settings.mostSeats > 0 ? rules.partyHint(settings.mostSeats) : undefined}
            {...form.field('largestParty')}
          />
          <TextField inputMode="numeric" label={rules.notice} {...form.field('noticeMinutes')} />
          <TextField
            inputMode="numeric"
            label={rules.ahead}
            hint={rules.aheadHint}
            {...form.field('daysAhead')}
          />
        </Fields>
      </Card>
    </EditsForm>
  );
}

export default function OnlineBooking(): ReactNode {
  const read = useRead(bookingSettingsApi.read, {}, { topics: ['settings', 'tables'] });
  return (
    <Page title={texts.title} lead={texts.lead}>
      <Loaded read={read}>{(settings) => <RulesForm settings={settings} />}</Loaded>
    </Page>
  );
}
