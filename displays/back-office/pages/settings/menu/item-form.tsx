import type { ReactNode } from 'react';
import * as z from 'zod';
import { useStore } from '#back-office/shell/store-context.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { Card } from '#back-office/ui/card.tsx';
import { call } from '#kit/api/call.ts';
import { allergenName, ALLERGENS } from '#shared/allergens.ts';
import type { Sent } from '#shared/api/endpoint.ts';
import { menuItemsApi, type OwnersMenuItem } from '#shared/api/menu.ts';
import { EditsForm } from '../edits-form.tsx';
import { useEdits } from '../use-edits.ts';
import { ItemFields, type ItemValues } from './item-fields.tsx';
import { MoreTaxes, type TaxValues } from './more-taxes.tsx';
import { pricedIn, priceText, withPlainPrices } from './prices.ts';
import { idsIn, TickList } from './tick-list.tsx';

type Values = ItemValues & TaxValues & { allergens: string };

const ALLERGEN_OPTIONS = ALLERGENS.map((id) => ({ id, title: allergenName(id) }));

const joined = (taxes: readonly { id: string }[]): string => taxes.map(({ id }) => id).join();

function asSent({
  otherTaxIds,
  takeawayTaxIds,
  deliveryTaxIds,
  allergens,
  ...values
}: Values): Omit<Sent<typeof menuItemsApi.update>, 'id'> {
  return {
    ...withPlainPrices(values),
    taxIds: idsIn([values.taxId, otherTaxIds].join()),
    takeawayTaxIds: takeawayTaxIds === null ? null : idsIn(takeawayTaxIds),
    deliveryTaxIds: deliveryTaxIds === null ? null : idsIn(deliveryTaxIds),
    allergens: ALLERGENS.filter((allergen) => idsIn(allergens).includes(allergen)),
  };
}

export function ItemForm({ item }: { item: OwnersMenuItem }): ReactNode {
  const { currency } = useStore();
  const edits = useEdits<Values>({
    title: item.title,
    price: priceText(item.price, currency),
    netPrice: priceText(item.netPrice, currency),
    categoryId: item.categoryId ?? '',
    taxId: item.taxId ?? '',
    noPreparation: item.noPreparation,
    openPrice: item.openPrice,
    otherTaxIds: joined(item.taxes.slice(1)),
    takeawayTaxIds: item.takeawayTaxes && joined(item.takeawayTaxes),
    deliveryTaxIds: item.deliveryTaxes && joined(item.deliveryTaxes),
    allergens: item.allergens.join(),
  });
  return (
    <EditsForm
      edits={edits}
      schema={z.preprocess(asSent, pricedIn(currency, menuItemsApi.update.input))}
      save={() => call(menuItemsApi.update, { id: item.id, ...asSent(edits.values) })}
    >
      <Card title={menuTexts.item.details}>
        <ItemFields form={edits} hasVariants={item.variants.length > 0} />
      </Card>
      <Card title={menuTexts.allergens.title} hint={menuTexts.allergens.hint}>
        <TickList
          legend={menuTexts.allergens.contains}
          name="allergens"
          options={ALLERGEN_OPTIONS}
          value={edits.values.allergens}
          onChange={(allergens) => edits.set({ allergens })}
        />
      </Card>
      <MoreTaxes values={edits.values} set={edits.set} />
    </EditsForm>
  );
}
