import { Armchair } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useStore } from '#back-office/shell/store-context.ts';
import { reservationTexts as texts } from '#back-office/texts/reservations.ts';
import { Fields } from '#back-office/ui/fields.tsx';
import { Button } from '#kit/ui/button.tsx';
import { Problem, SelectField, TextArea, TextField } from '#kit/ui/field.tsx';
import type { Form } from '#kit/ui/use-form.ts';
import { BOOKING_NOTES_LENGTH, LONGEST_STAY_MINUTES, seatsAt } from '#shared/api/reservation-forms.ts';
import type { Reservation } from '#shared/api/reservation.ts';
import type { StoreTable } from '#shared/api/store.ts';
import { tablesAmong, type Stay } from './stay.ts';
import { TablePicker } from './table-picker.tsx';
import styles from './form.module.css';

const STAYS = [30, 45, 60, 90, 120, 150, 180, 240, 300, 360, 480, 720, LONGEST_STAY_MINUTES];

interface StayFieldsProps {
  form: Form<Stay>;
  tables: readonly StoreTable[];
  statuses: readonly Reservation['status'][];
  earliest?: string;
  bookingId?: string;
}

function TablesField({ form, tables, bookingId }: StayFieldsProps): ReactNode {
  const id = useId();
  const [picking, setPicking] = useState(false);
  const chosen = tablesAmong(tables, form.values.tableId);
  const problem = form.problem('tableId');
  const titles = chosen.map(({ tableTitle }) => tableTitle).join(', ');
  return (
    <div className={styles.tablesField}>
      <span id={`${id}-label`}>{texts.form.tables}</span>
      <Button
        id={id}
        name="tableId"
        icon={Armchair}
        aria-labelledby={`${id}-label ${id}`}
        aria-describedby={problem && `${id}-problem`}
        onClick={() => setPicking(true)}
      >
        {titles ? `${titles} · ${texts.seats(seatsAt(chosen))}` : texts.picker.title}
      </Button>
      {problem && <Problem id={`${id}-problem`}>{problem}</Problem>}
      {picking && (
        <TablePicker
          stay={form.values}
          {...{ tables, bookingId }}
          // The head count is set again, because a lack of seats is reported beside it.
          onChange={(tableId) => form.set({ tableId, peopleCount: form.values.peopleCount })}
          onClose={() => setPicking(false)}
        />
      )}
    </div>
  );
}

export function StayFields(props: StayFieldsProps): ReactNode {
  const { form, statuses, earliest } = props;
  const { timeZone } = useStore();
  const [stays] = useState(() =>
    [...new Set([...STAYS, Number(form.values.durationMinutes)])].sort((a, b) => a - b),
  );
  return (
    <>
      <Fields>
        <TextField
          type="datetime-local"
          className={styles.date}
          label={texts.form.date}
          hint={texts.form.zone(timeZone)}
          min={earliest}
          {...form.field('date')}
        />
        <SelectField label={texts.form.duration} {...form.field('durationMinutes')}>
          {stays.map((minutes) => (
            <option key={minutes} value={minutes}>
              {texts.stay(minutes)}
            </option>
          ))}
        </SelectField>
        <TextField
          inputMode="numeric"
          autoComplete="off"
          label={texts.form.people}
          {...form.field('peopleCount')}
        />
        <SelectField label={texts.form.status} {...form.field('status')}>
          {statuses.map((status) => (
            <option key={status} value={status}>
              {texts.statuses[status]}
            </option>
          ))}
        </SelectField>
      </Fields>
      <TablesField {...props} />
      <TextArea label={texts.form.notes} rows={2} maxLength={BOOKING_NOTES_LENGTH} {...form.field('notes')} />
    </>
  );
}
