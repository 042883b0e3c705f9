import type { ReactNode } from 'react';
import { TextField } from '#kit/ui/field.tsx';

interface AmountFieldProps {
  label: string;
  hint?: string;
  currency: string;
  value: string;
  problem: string | false;
  onChange: (typed: string) => void;
}

export function AmountField({ label, currency, problem, onChange, ...field }: AmountFieldProps): ReactNode {
  return (
    <TextField
      {...field}
      label={`${label} (${currency})`}
      inputMode="decimal"
      autoComplete="off"
      // oxlint-disable-next-line jsx-a11y/no-autofocus -- typing it is all that the dialog is for
      autoFocus
      problem={problem || null}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
