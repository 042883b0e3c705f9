import type { ComponentProps, ReactNode } from 'react';
import { SelectField } from '#kit/ui/field.tsx';
import { CURRENCY_CODES, symbolOf } from '#shared/money/currencies.ts';
import { formatMoney } from '#shared/money/money.ts';
import { setUpTexts } from '../texts/set-up.ts';

const texts = setUpTexts.service;
const names = new Intl.DisplayNames('en', { type: 'currency' });

// By name, so that typing "Jap" in the list finds the yen.
const CURRENCIES = CURRENCY_CODES.map((code) => ({
  code,
  label: `${names.of(code) ?? code} (${[...new Set([code, symbolOf(code)])].join(', ')})`,
})).sort((a, b) => a.label.localeCompare(b.label));

export function CurrencyField(
  props: Omit<ComponentProps<typeof SelectField>, 'label'> & { value: string },
): ReactNode {
  return (
    <SelectField label={texts.currency} hint={texts.currencyHint(formatMoney(25, props.value))} {...props}>
      {CURRENCIES.map(({ code, label }) => (
        <option key={code} value={code}>
          {label}
        </option>
      ))}
    </SelectField>
  );
}
