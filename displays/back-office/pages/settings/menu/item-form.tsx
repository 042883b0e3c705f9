import type { ReactNode } from 'react';
import { useStore } from '#back-office/shell/store-context.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { Card } from '#back-office/ui/card.tsx';
import { call } from '#kit/api/call.ts';
import { menuItemsApi, type OwnersMenuItem } from '#shared/api/menu.ts';
import { EditsForm } from '../edits-form.tsx';
import { useEdits } from '../use-edits.ts';
import { ItemFields, type ItemValues } from './item-fields.tsx';
import { pricedIn, priceText, withPlainPrices } from './prices.ts';

export function ItemForm({ item }: { item: OwnersMenuItem }): ReactNode {
  const { currency } = useStore();
  const edits = useEdits<ItemValues>({
    title: item.title,
    price: priceText(item.price, currency),
    netPrice: priceText(item.netPrice, currency),
    categoryId: item.categoryId ?? '',
    taxId: item.taxId ?? '',
    noPreparation: item.noPreparation,
  });
  return (
    <EditsForm
      edits={edits}
      schema={pricedIn(currency, menuItemsApi.update.input)}
      save={() => call(menuItemsApi.update, { id: item.id, ...withPlainPrices(edits.values) })}
    >
      <Card title={menuTexts.item.details}>
        <ItemFields form={edits} hasVariants={item.variants.length > 0} />
      </Card>
    </EditsForm>
  );
}
