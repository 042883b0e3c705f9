import type { ReactNode } from 'react';
import { Choice, Choices } from '#back-office/forms/choice.tsx';
import { CurrencyField } from '#back-office/forms/currency-field.tsx';
import { TimeZoneField } from '#back-office/forms/time-zone-field.tsx';
import type { Form } from '#back-office/forms/use-form.ts';
import { setUpTexts } from '#back-office/texts/set-up.ts';
import { SERVICE_STYLES } from '#shared/api/store.ts';
import type { Answers } from './set-up.ts';
import styles from './register.module.css';

const texts = setUpTexts.service;

export function ServiceStep({ form }: { form: Form<Answers> }): ReactNode {
  return (
    <>
      <Choices legend={texts.style}>
        {SERVICE_STYLES.map((serviceStyle) => (
          <Choice
            key={serviceStyle}
            type="radio"
            name="serviceStyle"
            label={texts[serviceStyle]}
            detail={texts[`${serviceStyle}Detail`]}
            checked={form.values.serviceStyle === serviceStyle}
            onChange={() => form.set({ serviceStyle })}
          />
        ))}
      </Choices>
      <Choice
        type="checkbox"
        label={texts.requireCustomer}
        detail={texts.requireCustomerDetail}
        checked={form.values.requireCustomer}
        onChange={({ target }) => form.set({ requireCustomer: target.checked })}
      />
      <div className={styles.pair}>
        <CurrencyField {...form.field('currency')} />
        <TimeZoneField {...form.field('timeZone')} />
      </div>
    </>
  );
}
