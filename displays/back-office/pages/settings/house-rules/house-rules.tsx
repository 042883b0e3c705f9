import type { ReactNode } from 'react';
import * as z from 'zod';
import { useRead } from '#back-office/api/use-read.ts';
import { houseRulesTexts as texts } from '#back-office/texts/house-rules.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Fields } from '#back-office/ui/fields.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { Page } from '#back-office/ui/page.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import { call } from '#kit/api/call.ts';
import { SelectField, TextField } from '#kit/ui/field.tsx';
import { checkedHouseRules, houseRulesApi } from '#shared/api/house-rules.ts';
import { SHIFT_MODES, type HouseRules } from '#shared/house-rules.ts';
import { EditsForm } from '../edits-form.tsx';
import { useEdits } from '../use-edits.ts';

const { serviceRate, serviceFromGuests, cashRounding } = checkedHouseRules.shape;
const typed = z.string().transform((text) => Number(text.replace(',', '.')));

const asTyped = checkedHouseRules
  .extend({
    serviceRate: typed.pipe(serviceRate),
    serviceFromGuests: typed.pipe(serviceFromGuests),
    cashRounding: typed.pipe(cashRounding),
  })
  .partial();

function RulesForm({ rules }: { rules: HouseRules }): ReactNode {
  const form = useEdits({
    ...rules,
    serviceRate: String(rules.serviceRate),
    serviceFromGuests: String(rules.serviceFromGuests),
    cashRounding: String(rules.cashRounding),
  });
  const switches = (...names: (keyof typeof texts.switches)[]): ReactNode =>
    names.map((name) => (
      <Switch
        key={name}
        {...texts.switches[name]}
        checked={form.values[name]}
        onChange={(on) => form.set({ [name]: on })}
      />
    ));
  return (
    <EditsForm
      edits={form}
      schema={asTyped}
      save={(changes) => call(houseRulesApi.update, asTyped.parse(changes))}
    >
      <Card title={texts.kitchen}>{switches('kitchenTools', 'expo', 'soldOut', 'waitEstimate')}</Card>
      <Card title={texts.floor}>{switches('courses', 'seats', 'moves', 'tabs', 'tablesOnBoard')}</Card>
      <Card title={texts.bills}>
        {switches('splitBills', 'tips')}
        <Fields>
          <TextField {...texts.serviceRate} inputMode="decimal" {...form.field('serviceRate')} />
          <TextField {...texts.serviceFromGuests} inputMode="numeric" {...form.field('serviceFromGuests')} />
          <TextField {...texts.cashRounding} inputMode="decimal" {...form.field('cashRounding')} />
        </Fields>
      </Card>
      <Card title={texts.control}>
        {switches('discounts', 'voidsNeedManager')}
        <SelectField
          label={texts.shifts.label}
          hint={texts.shifts.hint}
          value={form.values.shifts}
          onChange={({ target }) => form.set({ shifts: z.enum(SHIFT_MODES).parse(target.value) })}
        >
          {SHIFT_MODES.map((mode) => (
            <option key={mode} value={mode}>
              {texts.shifts.modes[mode]}
            </option>
          ))}
        </SelectField>
      </Card>
    </EditsForm>
  );
}

export default function HouseRulesPage(): ReactNode {
  const read = useRead(houseRulesApi.read, {}, { topics: ['settings'] });
  return (
    <Page title={texts.title} lead={texts.lead}>
      <Loaded read={read}>{(rules) => <RulesForm rules={rules} />}</Loaded>
    </Page>
  );
}
