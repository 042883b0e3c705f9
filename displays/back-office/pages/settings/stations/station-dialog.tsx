import type { ReactNode } from 'react';
import { stationTexts as texts } from '#back-office/texts/stations.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { stationForm, stationSettingsApi } from '#shared/api/station-settings.ts';
import type { Station } from '#shared/api/stations.ts';
import type { EditorProps } from '../list-actions.tsx';

const { add, update } = stationSettingsApi;

export function StationDialog({ entry, onClose }: EditorProps<Station>): ReactNode {
  const form = useForm(() => ({ title: entry?.title ?? '' }));
  return (
    <FormDialog
      title={entry ? texts.update : texts.add}
      width="narrow"
      check={(element) => form.check(stationForm, element)}
      save={() => (entry ? call(update, { id: entry.id, ...form.values }) : call(add, form.values))}
      onClose={onClose}
    >
      <TextField
        label={texts.name}
        hint={texts.nameHint}
        autoComplete="off"
        autoFocus
        {...form.field('title')}
      />
    </FormDialog>
  );
}
