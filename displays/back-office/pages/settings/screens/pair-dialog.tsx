import { useState, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { Choice, Choices } from '#back-office/forms/choice.tsx';
import { pairedScreenTexts as texts } from '#back-office/texts/paired-screens.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { messageOf } from '#kit/api/request.ts';
import { SelectField, TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { SCREEN_ROLES, type ScreenRole } from '#shared/access/screen-roles.ts';
import { pairedScreensApi, pairingCode } from '#shared/api/paired-screens.ts';

// Every look at a wrong code counts against the user.
const ONCE = { shouldRetryOnError: false, revalidateOnFocus: false };

export function PairDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm(() => ({ code: '', name: '', tillId: '' }));
  const code = pairingCode.safeParse(form.values.code).data;
  const shown = useRead(pairedScreensApi.lookUp, code ? { code } : null, ONCE);
  const tills = useRead(pairedScreensApi.tills, {}).data;
  const [chosen, choose] = useState<ScreenRole | null>(null);
  const role = chosen ?? shown.data?.role ?? 'kitchen';

  return (
    <FormDialog
      title={texts.pair}
      submitLabel={texts.pairIt}
      check={(element) => form.check(pairedScreensApi.add.input, element, { role })}
      save={() => call(pairedScreensApi.add, { ...form.values, role })}
      onClose={onClose}
    >
      <TextField
        label={texts.code}
        hint={shown.data ? texts.shownBy(shown.data.device, shown.data.address) : texts.codeHint}
        inputMode="numeric"
        autoComplete="off"
        autoFocus
        {...form.field('code')}
        problem={form.problem('code') ?? (shown.error ? messageOf(shown.error) : undefined)}
      />
      <TextField label={texts.name} hint={texts.nameHint} {...form.field('name')} />
      <Choices legend={texts.role}>
        {SCREEN_ROLES.map((each) => (
          <Choice
            key={each}
            type="radio"
            name="role"
            checked={each === role}
            onChange={() => choose(each)}
            {...texts.roles[each]}
          />
        ))}
      </Choices>
      {role === 'customer' && (
        <SelectField
          label={texts.till}
          hint={tills?.length === 0 ? texts.noTills : undefined}
          {...form.field('tillId')}
        >
          <option value="">{texts.chooseTill}</option>
          {tills?.map(({ id, letter, name }) => (
            <option key={id} value={id}>
              {texts.tillNamed(letter, name)}
            </option>
          ))}
        </SelectField>
      )}
    </FormDialog>
  );
}
