import type { ReactNode } from 'react';
import { listTexts, taxTexts as texts } from '#back-office/texts/settings-lists.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { SelectField, TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import type { Done } from '#shared/api/endpoint.ts';
import { taxesApi } from '#shared/api/settings.ts';
import { TAX_TYPES, type Tax } from '#shared/money/pricing.ts';
import type { EditorProps } from '../list-actions.tsx';

export function TaxDialog({ entry, onClose }: EditorProps<Tax>): ReactNode {
  const form = useForm<Record<'title' | 'rate' | 'type', string>>(() => ({
    title: entry?.title ?? '',
    rate: String(entry?.rate ?? ''),
    type: entry?.type ?? '',
  }));
  const schema = (entry ? taxesApi.update : taxesApi.add).input;
  function save(): Promise<Done> {
    const tax = schema.parse(form.values);
    return entry ? call(taxesApi.update, { id: entry.id, ...tax }) : call(taxesApi.add, tax);
  }
  return (
    <FormDialog
      title={entry ? texts.update : texts.add}
      check={(element) => form.check(schema, element)}
      {...{ save, onClose }}
    >
      <TextField label={listTexts.title} autoFocus {...form.field('title')} />
      <TextField label={texts.rate} inputMode="decimal" {...form.field('rate')} />
      <SelectField label={texts.type} hint={texts.typeHint} {...form.field('type')}>
        {!entry && <option value="">{texts.chooseType}</option>}
        {TAX_TYPES.map((type) => (
          <option key={type} value={type}>
            {texts.types[type]}
          </option>
        ))}
      </SelectField>
    </FormDialog>
  );
}
