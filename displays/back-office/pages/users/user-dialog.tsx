import type { ReactNode } from 'react';
import { PasswordField } from '#back-office/forms/password-field.tsx';
import { userTexts as texts } from '#back-office/texts/users.ts';
import { Fields } from '#back-office/ui/fields.tsx';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { Segments } from '#back-office/ui/segments.tsx';
import { call } from '#kit/api/call.ts';
import { TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import type { Rights } from '#shared/access/scopes.ts';
import { usersApi, type User } from '#shared/api/users.ts';
import { presetsFor, presetWith, suggestDesignation } from './presets.ts';
import { ScopePicker } from './scope-picker.tsx';
import styles from './users.module.css';

interface UserDialogProps {
  editor: Rights;
  /** Left out, a new one is added. */
  user?: User;
  onClose: () => void;
}

export function UserDialog({ editor, user, onClose }: UserDialogProps): ReactNode {
  const form = useForm(() => ({
    name: user?.name ?? '',
    username: user?.username ?? '',
    password: '',
    designation: user?.designation ?? '',
    phone: user?.phone ?? '',
    email: user?.email ?? '',
    userScopes: user?.scope ?? [],
  }));
  const { designation, userScopes } = form.values;
  const presets = presetsFor(editor);
  const endpoint = user ? usersApi.update : usersApi.add;

  function applyPreset(chosen: string): void {
    const preset = presets.find((each) => each.designation === chosen);
    if (preset)
      form.set({ userScopes: [...preset.scopes], designation: suggestDesignation(preset, designation) });
  }

  return (
    <FormDialog
      title={user ? texts.updateTitle : texts.addTitle}
      width="wide"
      check={(element) => form.check(endpoint.input, element)}
      save={() => call(endpoint, form.values)}
      onClose={onClose}
    >
      <Fields>
        <TextField label={texts.name} autoFocus autoComplete="off" {...form.field('name')} />
        <TextField
          label={texts.username}
          type="email"
          autoComplete="off"
          readOnly={Boolean(user)}
          hint={user ? texts.usernameFixed : texts.usernameHint}
          {...form.field('username')}
        />
        {!user && (
          <PasswordField
            label={texts.password}
            autoComplete="new-password"
            hint={texts.passwordHint}
            {...form.field('password')}
          />
        )}
      </Fields>
      <Fields>
        <TextField label={texts.designation} hint={texts.designationHint} {...form.field('designation')} />
        <TextField
          label={texts.phone}
          type="tel"
          autoComplete="off"
          placeholder={texts.optional}
          {...form.field('phone')}
        />
        <TextField
          label={texts.email}
          type="email"
          autoComplete="off"
          placeholder={texts.optional}
          {...form.field('email')}
        />
      </Fields>
      <div className={styles.permissions}>
        <div>
          <h3>{texts.permissions}</h3>
          {presets.length > 0 && <p>{texts.permissionsHint}</p>}
        </div>
        {presets.length > 0 && (
          <Segments
            label={texts.presetsLabel}
            options={presets.map((preset) => ({ value: preset.designation, label: preset.designation }))}
            value={presetWith(userScopes)?.designation ?? ''}
            onChange={applyPreset}
          />
        )}
      </div>
      <ScopePicker
        editor={editor}
        chosen={userScopes}
        onChange={(chosen) => form.set({ userScopes: chosen })}
      />
    </FormDialog>
  );
}
