import type { ReactNode } from 'react';
import { Choice, Choices } from '#back-office/forms/choice.tsx';
import { CurrencyField } from '#back-office/forms/currency-field.tsx';
import { ServiceStyleChoices } from '#back-office/forms/service-style-choices.tsx';
import { TimeZoneField } from '#back-office/forms/time-zone-field.tsx';
import { setUpTexts } from '#back-office/texts/set-up.ts';
import type { Form } from '#kit/ui/use-form.ts';
import type { Answers } from './set-up.ts';
import styles from './register.module.css';

const texts = setUpTexts.service;

export function ServiceStep({ form }: { form: Form<Answers> }): ReactNode {
  return (
    <>
      <Choices legend={texts.style}>
        <ServiceStyleChoices form={form} />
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
