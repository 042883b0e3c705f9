import type { ReactNode } from 'react';
import { listTexts, paymentTypeTexts as texts } from '#back-office/texts/settings-lists.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import { call } from '#kit/api/call.ts';
import { SelectField, TextField } from '#kit/ui/field.tsx';
import { paymentTypesApi } from '#shared/api/settings.ts';
import { PAYMENT_KINDS, type PaymentType } from '#shared/api/store.ts';
import type { EditorProps } from '../list-actions.tsx';
import { useEdits } from '../use-edits.ts';

export function PaymentTypeDialog({ entry, onClose }: EditorProps<PaymentType>): ReactNode {
  const form = useEdits({
    title: entry?.title ?? '',
    kind: entry?.kind ?? null,
    isActive: entry?.isActive ?? true,
  });
  const { title, kind, isActive } = form.values;
  return (
    <FormDialog
      title={entry ? texts.update : texts.add}
      check={(element) => form.check((entry ? paymentTypesApi.update : paymentTypesApi.add).input, element)}
      save={() =>
        entry
          ? call(paymentTypesApi.update, { id: entry.id, ...form.changes, title })
          : call(paymentTypesApi.add, form.values)
      }
      onClose={onClose}
    >
      <TextField label={listTexts.title} autoFocus {...form.field('title')} />
      <SelectField
        label={texts.kind}
        hint={texts.kindHint}
        value={kind ?? ''}
        onChange={({ target }) =>
          form.set({ kind: PAYMENT_KINDS.find((each) => each === target.value) ?? null })
        }
      >
        {!entry && <option value="">{texts.kindFromTitle}</option>}
        {PAYMENT_KINDS.map((each) => (
          <option key={each} value={each}>
            {texts.kinds[each]}
          </option>
        ))}
      </SelectField>
      {entry && (
        <Switch label={texts.active} checked={isActive} onChange={(on) => form.set({ isActive: on })} />
      )}
    </FormDialog>
  );
}
