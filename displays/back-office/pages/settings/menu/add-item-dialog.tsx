import type { ReactNode } from 'react';
import { useStore } from '#back-office/shell/store-context.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { useForm } from '#kit/ui/use-form.ts';
import type { Added } from '#shared/api/endpoint.ts';
import { menuItemsApi } from '#shared/api/menu.ts';
import { ItemFields, type ItemValues } from './item-fields.tsx';
import { pricedIn, withPlainPrices } from './prices.ts';

interface AddItemDialogProps {
  /** The category that the form starts on, or empty for none. */
  categoryId: string;
  onAdded: () => void;
  onClose: () => void;
}

export function AddItemDialog({ categoryId, onAdded, onClose }: AddItemDialogProps): ReactNode {
  const { currency } = useStore();
  const form = useForm<ItemValues>(() => ({
    title: '',
    price: '',
    netPrice: '',
    categoryId,
    taxId: '',
    noPreparation: false,
    openPrice: false,
  }));
  async function save(): Promise<Added> {
    const added = await call(menuItemsApi.add, withPlainPrices(form.values));
    onAdded();
    return added;
  }
  return (
    <FormDialog
      title={menuTexts.add}
      check={(element) => form.check(pricedIn(currency, menuItemsApi.add.input), element)}
      save={save}
      onClose={onClose}
    >
      <ItemFields form={form} autoFocus />
    </FormDialog>
  );
}
