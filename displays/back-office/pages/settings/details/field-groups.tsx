import type { ReactNode } from 'react';
import { upload } from '#back-office/api/upload.ts';
import { Choices } from '#back-office/forms/choice.tsx';
import { CurrencyField } from '#back-office/forms/currency-field.tsx';
import { ServiceStyleChoices } from '#back-office/forms/service-style-choices.tsx';
import { TimeZoneField } from '#back-office/forms/time-zone-field.tsx';
import { setUpTexts } from '#back-office/texts/set-up.ts';
import { storeTexts } from '#back-office/texts/settings-store.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Fields } from '#back-office/ui/fields.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import { call } from '#kit/api/call.ts';
import { SelectField, TextArea, TextField } from '#kit/ui/field.tsx';
import { PHONE_LENGTH } from '#shared/api/settings-forms.ts';
import { storeApi } from '#shared/api/settings.ts';
import { formatMoney } from '#shared/money/money.ts';
import { PhotoBox } from '../photo-box.tsx';
import type { GroupProps } from './store-fields.ts';

const EXAMPLE_PRICE = 25;
const DIGIT_COUNTS = Array.from({ length: PHONE_LENGTH }, (_, index) => index + 1);

export function Identity({ form, logo }: GroupProps & { logo: string | null }): ReactNode {
  const texts = storeTexts.identity;
  return (
    <Card title={texts.title} hint={texts.hint}>
      <PhotoBox
        label={texts.logo}
        photo={logo}
        upload={(file) => upload(storeApi.uploadLogo, {}, file)}
        remove={() => call(storeApi.removeLogo, {})}
      />
      <Fields>
        <TextField label={texts.name} {...form.field('storeName')} />
        <TextField label={texts.taxNumber} hint={texts.taxNumberHint} {...form.field('taxNumber')} />
      </Fields>
      <TextArea label={texts.address} rows={2} {...form.field('address')} />
      <Fields>
        <TextField type="tel" label={texts.phone} {...form.field('phone')} />
        <TextField type="email" label={texts.email} {...form.field('email')} />
      </Fields>
    </Card>
  );
}

export function Region({ form }: GroupProps): ReactNode {
  const texts = storeTexts.region;
  const example = formatMoney(EXAMPLE_PRICE, form.values.currency);
  return (
    <Card title={texts.title}>
      <Fields>
        <CurrencyField hint={texts.currencyHint(EXAMPLE_PRICE, example)} {...form.field('currency')} />
        <TimeZoneField {...form.field('timeZone')} />
        <TextField
          type="time"
          label={texts.dayStart}
          hint={texts.dayStartHint}
          {...form.field('dayStartsAt')}
        />
      </Fields>
    </Card>
  );
}

export function Service({ form }: GroupProps): ReactNode {
  const texts = { ...setUpTexts.service, ...storeTexts.service };
  return (
    <Card title={texts.title} hint={texts.hint}>
      <Choices legend={texts.style}>
        <Fields>
          <ServiceStyleChoices form={form} />
        </Fields>
      </Choices>
      <Fields>
        <Switch
          label={texts.requireCustomer}
          hint={texts.requireCustomerDetail}
          checked={form.values.requireCustomer}
          onChange={(requireCustomer) => form.set({ requireCustomer })}
        />
        <SelectField label={texts.phoneDigits} hint={texts.phoneDigitsHint} {...form.field('phoneDigits')}>
          <option value="any">{texts.anyDigits}</option>
          {DIGIT_COUNTS.map((count) => (
            <option key={count}>{count}</option>
          ))}
        </SelectField>
      </Fields>
      <Switch
        label={texts.noKitchen}
        hint={texts.noKitchenHint}
        checked={form.values.noPreparation}
        onChange={(noPreparation) => form.set({ noPreparation })}
      />
    </Card>
  );
}

export function Timers({ form }: GroupProps): ReactNode {
  const texts = storeTexts.timers;
  return (
    <Card title={texts.title} hint={texts.hint}>
      <Fields>
        <TextField inputMode="numeric" label={texts.amber} {...form.field('ticketWarnMinutes')} />
        <TextField inputMode="numeric" label={texts.red} {...form.field('ticketLateMinutes')} />
        <TextField inputMode="numeric" label={texts.board} {...form.field('boardReadyMinutes')} />
      </Fields>
    </Card>
  );
}
