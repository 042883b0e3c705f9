import type { ReactNode } from 'react';
import { SERVICE_STYLES, type StoreSettings } from '#shared/api/store.ts';
import { setUpTexts } from '../texts/set-up.ts';
import { Choice } from './choice.tsx';

const texts = setUpTexts.service;

type Chosen = Pick<StoreSettings, 'serviceStyle'>;

/** Counter or table service, as radio buttons for a `Choices`. */
export function ServiceStyleChoices({
  form,
}: {
  form: { values: Chosen; set: (changes: Chosen) => void };
}): ReactNode {
  return SERVICE_STYLES.map((serviceStyle) => (
    <Choice
      key={serviceStyle}
      type="radio"
      name="serviceStyle"
      label={texts[serviceStyle]}
      detail={texts[`${serviceStyle}Detail`]}
      checked={form.values.serviceStyle === serviceStyle}
      onChange={() => form.set({ serviceStyle })}
    />
  ));
}
