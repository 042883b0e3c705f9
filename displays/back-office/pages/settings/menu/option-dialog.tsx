import type { ReactNode } from 'react';
import { useForm } from '#back-office/forms/use-form.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { TextField } from '#kit/ui/field.tsx';
import type { MenuOption } from '#shared/api/menu-item.ts';
import { addonsApi, variantsApi } from '#shared/api/menu.ts';
import { PriceField } from './price-field.tsx';
import { pricedIn, priceText, withPlainPrices } from './prices.ts';

export const OPTION_APIS = { variants: variantsApi, addons: addonsApi };

export type OptionKind = keyof typeof OPTION_APIS;

interface OptionDialogProps {
  kind: OptionKind;
  itemId: string;
  /** Left out to add one. */
  option?: MenuOption;
  onClose: () => void;
}

export function OptionDialog({ kind, itemId, option, onClose }: OptionDialogProps): ReactNode {
  const { currency } = useStore();
  const api = OPTION_APIS[kind];
  const texts = menuTexts[kind];
  const form = useForm(() => ({
    title: option?.title ?? '',
    price: priceText(option?.price ?? null, currency),
  }));
  const sent = { itemId, ...withPlainPrices(form.values) };
  return (
    <FormDialog
      title={option ? texts.update : texts.add}
      width="narrow"
      check={(element) => form.check(pricedIn(currency, api.add.input), element)}
      save={() => (option ? call(api.update, { id: option.id, ...sent }) : call(api.add, sent))}
      onClose={onClose}
    >
      <TextField label={menuTexts.fields.title} autoComplete="off" autoFocus {...form.field('title')} />
      <PriceField label={menuTexts.fields.price} hint={texts.priceHint} {...form.field('price')} />
    </FormDialog>
  );
}
