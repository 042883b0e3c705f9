import { Armchair, Ban, Check } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { reservationTexts } from '#back-office/texts/reservations.ts';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { classes } from '#kit/ui/classes.ts';
import { Problem, SelectField } from '#kit/ui/field.tsx';
import { Placard } from '#kit/ui/placard.tsx';
import { BOOKING_PROBLEMS, seatsAt } from '#shared/api/reservation-forms.ts';
import { reservationsApi } from '#shared/api/reservations.ts';
import type { StoreTable } from '#shared/api/store.ts';
import { areaKey, areasOf } from '#shared/areas.ts';
import { tablesAmong, type Stay } from './stay.ts';
import styles from './form.module.css';

const { picker: texts, seats, people } = reservationTexts;
const AREA_DELAY_MS = 1000;

interface TablePickerProps {
  stay: Stay;
  tables: readonly StoreTable[];
  /** The booking being changed, which is not in its own way. */
  bookingId?: string;
  onChange: (tableIds: string[]) => void;
  onClose: () => void;
}

function AreaFilter({ areas, onChange }: { areas: string[]; onChange: (area: string) => void }): ReactNode {
  const [area, setArea] = useState('');
  useEffect(() => {
    const timer = setTimeout(onChange, AREA_DELAY_MS, area);
    return () => clearTimeout(timer);
  }, [area, onChange]);
  return (
    <SelectField label={texts.area} value={area} onChange={({ target }) => setArea(target.value)}>
      <option value="">{texts.allAreas}</option>
      {areas.map((each) => (
        <option key={each} value={areaKey(each)}>
          {each}
        </option>
      ))}
    </SelectField>
  );
}

export function TablePicker({ stay, tables, bookingId, onChange, onClose }: TablePickerProps): ReactNode {
  const [area, setArea] = useState('');
  const [refused, setRefused] = useState<StoreTable | null>(null);
  const { date, durationMinutes, status } = stay;
  const taken = useRead(
    reservationsApi.takenTables,
    date ? { date, durationMinutes, seating: String(status === 'occupied'), except: bookingId } : null,
    { topics: ['reservations', 'sales'], dedupingInterval: 0 },
  );
  const areas = areasOf(tables);
  const chosen = tablesAmong(tables, stay.tableId);
  const partySize = Number(stay.peopleCount);

  function toggle(table: StoreTable): void {
    const others = chosen.filter((each) => each !== table).map(({ id }) => id);
    const isRefused = !chosen.includes(table) && taken.data?.includes(table.id);
    setRefused(isRefused ? table : null);
    if (!isRefused) onChange(chosen.includes(table) ? others : [...others, table.id]);
  }

  const footer = (
    <div className={styles.tally}>
      <div>
        <p role="status">{texts.chosen(seats(seatsAt(chosen)), partySize > 0 ? people(partySize) : null)}</p>
        {refused && <Problem>{BOOKING_PROBLEMS.unavailable(refused.tableTitle)}</Problem>}
      </div>
      <Button tone="primary" onClick={onClose}>
        {texts.done}
      </Button>
    </div>
  );
  return (
    <Dialog title={texts.title} width="wide" {...{ footer, onClose }}>
      {areas.length > 1 && <AreaFilter areas={areas} onChange={setArea} />}
      {taken.error !== undefined && <Problem>{texts.unchecked}</Problem>}
      {tables.length === 0 && (
        <Placard icon={Armchair} level={3} title={texts.none} text={texts.noneDetail} />
      )}
      <div className={styles.tables}>
        {tables
          .filter(({ floor }) => !area || areaKey(floor) === area)
          .map((table) => {
            const isTaken = taken.data?.includes(table.id);
            return (
              <button
                key={table.id}
                type="button"
                className={classes(styles.table, isTaken && styles.taken)}
                aria-pressed={chosen.includes(table)}
                onClick={() => toggle(table)}
              >
                <strong>
                  <bdi>{table.tableTitle}</bdi>
                  {chosen.includes(table) ? (
                    <Check size={18} aria-hidden />
                  ) : (
                    isTaken && <Ban size={16} aria-hidden />
                  )}
                </strong>
                <small>{seats(table.seatingCapacity)}</small>
                <small>
                  <bdi>{isTaken ? texts.taken : table.floor !== '-' && table.floor}</bdi>
                </small>
              </button>
            );
          })}
      </div>
    </Dialog>
  );
}
