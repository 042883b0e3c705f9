import type { ReactNode } from 'react';
import { inventoryTexts } from '#back-office/texts/inventory.ts';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { call } from '#kit/api/call.ts';
import { SelectField, TextField } from '#kit/ui/field.tsx';
import { useForm } from '#kit/ui/use-form.ts';
import { inventoryApi, type PouredItem, type Serving } from '#shared/api/inventory.ts';

const texts = inventoryTexts.pours;

export interface PourLine {
  item: PouredItem;
  /** The item itself, or one of its variants. */
  serving: Serving;
}

export function nameOf({ item, serving }: PourLine): string {
  return serving === item ? item.title : texts.variantOf(item.title, serving.title);
}

interface PourDialogProps {
  line: PourLine;
  stocks: readonly string[];
  onClose: () => void;
}

export function PourDialog({ line, stocks, onClose }: PourDialogProps): ReactNode {
  const { item, serving } = line;
  const { id, pour } = serving;
  const ownStock = stocks.find((name) => name.toLowerCase() === item.title.toLowerCase());
  const form = useForm(() => ({
    stock: (pour ?? item.pour)?.stock ?? ownStock ?? item.title,
    ml: String(pour?.ml ?? ''),
  }));
  const removing = form.values.stock === '';
  return (
    <FormDialog
      title={texts.named(nameOf(line))}
      width="narrow"
      check={(element) => removing || form.check(inventoryApi.setPour.input, element)}
      save={() =>
        removing ? call(inventoryApi.removePour, { id }) : call(inventoryApi.setPour, { id, ...form.values })
      }
      onClose={onClose}
    >
      <SelectField label={texts.stock} {...form.field('stock')}>
        {pour && <option value="">{serving !== item && item.pour ? texts.asItem : texts.none}</option>}
        {!ownStock && <option value={item.title}>{texts.newStock(item.title)}</option>}
        {stocks.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </SelectField>
      {!removing && <TextField label={texts.amount} inputMode="numeric" autoFocus {...form.field('ml')} />}
    </FormDialog>
  );
}
