import { Fragment, type ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import type { Form } from '#kit/ui/use-form.ts';
import { taxesApi } from '#shared/api/settings.ts';
import { TickList } from './tick-list.tsx';

const texts = menuTexts.taxes;

/** Lists are ids joined by commas. Null is "as usual". */
export interface TaxValues {
  taxId: string;
  otherTaxIds: string;
  takeawayTaxIds: string | null;
  deliveryTaxIds: string | null;
}

export function MoreTaxes({ values, set }: Pick<Form<TaxValues>, 'values' | 'set'>): ReactNode {
  const taxes = (useRead(taxesApi.list, {}, { topics: ['menu'] }).data ?? []).map(
    ({ id, title, rate, type }) => ({ id, title: menuTexts.fields.taxNamed(title, rate, type) }),
  );
  if (taxes.length === 0) return null;
  const others = taxes.filter(({ id }) => id !== values.taxId);
  return (
    <Card title={texts.title} hint={texts.hint}>
      {others.length > 0 && (
        <TickList
          legend={texts.also}
          name="otherTaxIds"
          options={others}
          value={values.otherTaxIds}
          onChange={(otherTaxIds) => set({ otherTaxIds })}
        />
      )}
      {(['takeawayTaxIds', 'deliveryTaxIds'] as const).map((name) => (
        <Fragment key={name}>
          <Switch
            label={texts[name].differs}
            checked={values[name] !== null}
            onChange={(differs) => set({ [name]: differs ? '' : null })}
          />
          {values[name] !== null && (
            <TickList
              legend={texts[name].charged}
              name={name}
              hint={texts.noTax}
              options={taxes}
              value={values[name]}
              onChange={(ids) => set({ [name]: ids })}
            />
          )}
        </Fragment>
      ))}
    </Card>
  );
}
