import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { listTexts, tableTexts as texts } from '#back-office/texts/settings-lists.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { Toolbar } from '#back-office/ui/page.tsx';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { tableForm } from '#shared/api/settings-forms.ts';
import { tablesApi } from '#shared/api/settings.ts';
import type { StoreTable } from '#shared/api/store.ts';
import { areaKey, areasOf } from '#shared/areas.ts';
import type { EditorProps } from '../list-actions.tsx';
import { prefixedTitle } from './table-title.ts';

export function TableDialog({ entry, onClose }: EditorProps<StoreTable>): ReactNode {
  const floors = areasOf(useRead(tablesApi.list, {}).data ?? []);
  const form = useForm(() => ({
    title: entry?.tableTitle ?? '',
    floor: entry?.floor ?? '',
    seatingCapacity: String(entry?.seatingCapacity ?? ''),
  }));
  const { values } = form;
  const known = floors.find((floor) => areaKey(floor) === areaKey(values.floor));
  // A new table joins a floor as it is spelt already. An update may be correcting that spelling.
  const floor = known ?? values.floor;
  const title = prefixedTitle(values.title, floor);
  const titleHint = values.title.trim() && floor.trim() ? texts.savedAs(title) : texts.titleHint;

  return (
    <FormDialog
      title={entry ? texts.update : texts.add}
      check={(element) => form.check(tableForm, element)}
      save={() =>
        entry
          ? call(tablesApi.update, { id: entry.id, ...values })
          : call(tablesApi.add, { ...values, title, floor })
      }
      onClose={onClose}
    >
      <TextField
        label={listTexts.title}
        hint={entry ? undefined : titleHint}
        autoFocus
        {...form.field('title')}
      />
      <TextField label={texts.floor} hint={texts.floorHint} {...form.field('floor')} />
      {floors.length > 0 && (
        <Toolbar>
          {floors.map((each) => (
            <Button
              key={each}
              size="small"
              tone={each === known ? 'primary' : 'plain'}
              aria-pressed={each === known}
              onClick={() => form.set({ floor: each })}
            >
              {each}
            </Button>
          ))}
        </Toolbar>
      )}
      <TextField type="number" min={0} label={texts.seats} {...form.field('seatingCapacity')} />
    </FormDialog>
  );
}
