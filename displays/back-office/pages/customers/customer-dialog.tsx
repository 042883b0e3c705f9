import type { ReactNode } from 'react';
import { customerTexts as texts } from '#back-office/texts/customers.ts';
import { Fields } from '#back-office/ui/fields.tsx';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { SelectField, TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { customersApi, GENDERS, type Customer } from '#shared/api/customers.ts';

interface CustomerDialogProps {
  /** Left out, a new one is added. */
  customer?: Customer;
  onClose: () => void;
}

export function CustomerDialog({ customer, onClose }: CustomerDialogProps): ReactNode {
  const form = useForm(() => ({
    phone: customer?.phone ?? '',
    name: customer?.name ?? '',
    email: customer?.email ?? '',
    birthDate: customer?.birthDate ?? '',
    gender: customer?.gender ?? null,
  }));
  const endpoint = customer ? customersApi.update : customersApi.add;
  return (
    <FormDialog
      title={customer ? texts.updateTitle : texts.addTitle}
      check={(element) => form.check(endpoint.input, element)}
      save={() => call(endpoint, form.values)}
      onClose={onClose}
    >
      <TextField
        label={texts.phone}
        type="tel"
        autoComplete="off"
        autoFocus={!customer}
        readOnly={Boolean(customer)}
        hint={customer && texts.phoneFixed}
        {...form.field('phone')}
      />
      <TextField
        label={texts.name}
        autoComplete="off"
        autoFocus={Boolean(customer)}
        {...form.field('name')}
      />
      <TextField
        label={texts.email}
        type="email"
        autoComplete="off"
        placeholder={texts.optional}
        {...form.field('email')}
      />
      <Fields>
        <TextField label={texts.birthDate} type="date" {...form.field('birthDate')} />
        <SelectField
          label={texts.gender}
          value={form.values.gender ?? ''}
          onChange={({ target }) =>
            form.set({ gender: GENDERS.find((each) => each === target.value) ?? null })
          }
        >
          <option value="">{texts.noGender}</option>
          {GENDERS.map((gender) => (
            <option key={gender} value={gender}>
              {texts.genders[gender]}
            </option>
          ))}
        </SelectField>
      </Fields>
    </FormDialog>
  );
}
