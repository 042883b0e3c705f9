import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useStore } from '#back-office/shell/store-context.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import type { MenuOption } from '#shared/api/menu-item.ts';
import { addonsApi, variantsApi } from '#shared/api/menu.ts';
import type { EditorProps } from '../list-actions.tsx';
import { PriceField } from './price-field.tsx';
import { pricedIn, priceText, withPlainPrices } from './prices.ts';

interface OptionDialogProps extends EditorProps<MenuOption> {
  api: typeof variantsApi | typeof addonsApi;
  texts: typeof menuTexts.variants | typeof menuTexts.addons;
}

function OptionDialog({ api, texts, entry: option, onClose }: OptionDialogProps): ReactNode {
  const { id: itemId = '' } = useParams();
  const { currency } = useStore();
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

export function VariantDialog(props: EditorProps<MenuOption>): ReactNode {
  return <OptionDialog api={variantsApi} texts={menuTexts.variants} {...props} />;
}

export function AddonDialog(props: EditorProps<MenuOption>): ReactNode {
  return <OptionDialog api={addonsApi} texts={menuTexts.addons} {...props} />;
}
