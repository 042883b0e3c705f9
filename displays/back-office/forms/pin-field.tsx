import type { ComponentProps, ReactNode } from 'react';
import { TextField } from '#kit/ui/field.tsx';
import { pinTexts as texts } from '../texts/pins.ts';

/** In plain view, so that a slip is seen, and so that no browser saves it as the account's password. */
export function PinField(props: Omit<ComponentProps<typeof TextField>, 'label'>): ReactNode {
  return (
    <TextField
      label={texts.newPin}
      hint={texts.pinHint}
      inputMode="numeric"
      autoComplete="off"
      dir="ltr"
      autoFocus
      {...props}
    />
  );
}
