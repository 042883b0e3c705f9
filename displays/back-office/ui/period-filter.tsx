import { ListFilter } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import * as z from 'zod';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { SelectField, TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { formatDay, useStore } from '../shell/store-context.ts';
import { commonTexts } from '../texts/common.ts';
import { Fields } from './fields.tsx';

const texts = commonTexts.period;

export interface ChosenPeriod<Type> {
  type: Type;
  /** Only for `custom`. */
  from?: string;
  to?: string;
}

interface PeriodFilterProps<Type> {
  types: readonly Type[];
  value: ChosenPeriod<Type>;
  onChange: (period: ChosenPeriod<Type>) => void;
}

type PeriodType = keyof typeof texts.types;

const range = z
  .object({ from: z.iso.date(texts.noDate), to: z.iso.date(texts.noDate) })
  .refine(({ from, to }) => from <= to, { path: ['to'], error: texts.backwards });

/** The 31st becomes the last day of a shorter month. */
function sameDayNextMonth(day: string): string {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  return new Date(Math.min(Date.UTC(year, month, date), Date.UTC(year, month + 1, 0)))
    .toISOString()
    .slice(0, 10);
}

function FilterDialog<Type extends PeriodType>({
  types,
  value,
  onChange,
  onClose,
}: PeriodFilterProps<Type> & { onClose: () => void }): ReactNode {
  const today = useStore().businessDay;
  const [type, setType] = useState(value.type);
  const form = useForm(() => ({ from: value.from ?? today, to: value.to ?? sameDayNextMonth(today) }));
  function apply(element: HTMLFormElement): void {
    if (!form.check(range, element)) return;
    onChange(type === 'custom' ? { type, ...form.values } : { type });
    onClose();
  }
  const footer = (
    <Button type="submit" tone="primary">
      {texts.apply}
    </Button>
  );
  return (
    <Dialog title={texts.title} {...{ footer, onClose }} onSubmit={apply}>
      <SelectField
        label={texts.label}
        autoFocus
        value={type}
        onChange={({ target }) => setType(types[target.selectedIndex] ?? type)}
      >
        {types.map((each) => (
          <option key={each} value={each}>
            {texts.types[each]}
          </option>
        ))}
      </SelectField>
      {type === 'custom' && (
        <Fields>
          <TextField type="date" label={texts.from} {...form.field('from')} />
          <TextField type="date" label={texts.to} {...form.field('to')} />
        </Fields>
      )}
    </Dialog>
  );
}

/** A button that names the period shown, and the dialog that changes it. */
export function PeriodFilter<Type extends PeriodType>(props: PeriodFilterProps<Type>): ReactNode {
  const [open, setOpen] = useState(false);
  const { type, from, to } = props.value;
  const words = from && to ? `${formatDay(from)} – ${formatDay(to)}` : texts.types[type];
  return (
    <>
      <Button size="small" icon={ListFilter} aria-label={texts.current(words)} onClick={() => setOpen(true)}>
        {words}
      </Button>
      {open && <FilterDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
