import type { ReactNode } from 'react';
import { useRead } from '#back-office/api/use-read.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { Fields } from '#back-office/ui/fields.tsx';
import { Switch } from '#back-office/ui/switch.tsx';
import { SelectField, TextField } from '#kit/ui/field.tsx';
import type { Form } from '#kit/ui/use-form.ts';
import { categoriesApi, taxesApi } from '#shared/api/settings.ts';
import { PriceField } from './price-field.tsx';

const texts = menuTexts.fields;

/** An empty id means none. */
export interface ItemValues {
  title: string;
  price: string;
  netPrice: string;
  categoryId: string;
  taxId: string;
  noPreparation: boolean;
  openPrice: boolean;
}

interface ItemFieldsProps {
  form: Form<ItemValues>;
  autoFocus?: boolean;
  hasVariants?: boolean;
}

export function ItemFields({ form, autoFocus, hasVariants }: ItemFieldsProps): ReactNode {
  const categories = useRead(categoriesApi.list, {}, { topics: ['menu'] }).data;
  const taxes = useRead(taxesApi.list, {}, { topics: ['menu'] }).data;
  return (
    <>
      <TextField label={texts.title} autoComplete="off" autoFocus={autoFocus} {...form.field('title')} />
      <Fields>
        <PriceField
          label={texts.price}
          hint={form.values.openPrice ? texts.priceOffered : hasVariants ? texts.priceReplaced : undefined}
          {...form.field('price')}
        />
        <PriceField
          label={texts.netPrice}
          hint={texts.netPriceHint}
          placeholder=""
          {...form.field('netPrice')}
        />
      </Fields>
      <Fields>
        <SelectField label={texts.category} {...form.field('categoryId')}>
          <option value="">{texts.none}</option>
          {categories?.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </SelectField>
        <SelectField label={texts.tax} {...form.field('taxId')}>
          <option value="">{texts.none}</option>
          {taxes?.map(({ id, title, rate, type }) => (
            <option key={id} value={id}>
              {texts.taxNamed(title, rate, type)}
            </option>
          ))}
        </SelectField>
      </Fields>
      <Switch
        label={texts.noPreparation}
        hint={texts.noPreparationHint}
        checked={form.values.noPreparation}
        onChange={(noPreparation) => form.set({ noPreparation })}
      />
      <Switch
        label={texts.openPrice}
        hint={texts.openPriceHint}
        checked={form.values.openPrice}
        onChange={(openPrice) => form.set({ openPrice, price: form.values.price || (openPrice ? '0' : '') })}
      />
    </>
  );
}
