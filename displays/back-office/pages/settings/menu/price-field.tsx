import type { ComponentProps, ReactNode } from 'react';
import { useStore } from '#back-office/shell/store-context.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { TextField } from '#kit/ui/field.tsx';
import { priceText } from './prices.ts';

export function PriceField({ label, ...field }: ComponentProps<typeof TextField>): ReactNode {
  const { currency } = useStore();
  return (
    <TextField
      label={menuTexts.fields.priceIn(label, currency)}
      inputMode="decimal"
      autoComplete="off"
      placeholder={priceText(0, currency)}
      {...field}
    />
  );
}
