import { useState, type ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { useRead } from '#back-office/api/use-read.ts';
import { inventoryTexts } from '#back-office/texts/inventory.ts';
import { Card } from '#back-office/ui/card.tsx';
import { Fields } from '#back-office/ui/fields.tsx';
import { FormDialog } from '#back-office/ui/form-dialog.tsx';
import { Loaded } from '#back-office/ui/loaded.tsx';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem, SelectField, TextField } from '#kit/ui/field.tsx';
import { useForm, type Form } from '#kit/ui/use-form.ts';
import type { Added } from '#shared/api/endpoint.ts';
import { BOTTLE_SIZES_ML, FILL_IN_ALL, INVALID_QUANTITY, inventoryApi } from '#shared/api/inventory.ts';
import type { StockDialogProps } from './stock-dialogs.tsx';
import styles from './inventory.module.css';

const texts = inventoryTexts.add;

interface Bottles {
  name: string;
  quantity: string;
  size: string;
}

const BLANK: Bottles = { name: '', quantity: '', size: '' };

// Part of a bottle is allowed, to the nearest ml.
const mlOf = ({ quantity, size }: Bottles): number => Math.round(Number(quantity) * Number(size));

function problemWith(bottles: Bottles): string | null {
  if (!bottles.name || !bottles.quantity || !bottles.size) return FILL_IN_ALL;
  return mlOf(bottles) > 0 ? null : INVALID_QUANTITY;
}

function add(bottles: Bottles): Promise<Added> {
  return call(inventoryApi.add, { name: bottles.name, total_quantity_ml: mlOf(bottles) });
}

function BottleFields({ form }: { form: Form<Bottles> }): ReactNode {
  return (
    <>
      <TextField label={texts.quantity} type="number" min={0} step="any" {...form.field('quantity')} />
      <SelectField label={texts.size} {...form.field('size')}>
        <option value="">{texts.selectSize}</option>
        {BOTTLE_SIZES_ML.map((size) => (
          <option key={size} value={size}>
            {size} ml
          </option>
        ))}
      </SelectField>
    </>
  );
}

export function AddStockForm(): ReactNode {
  const menuItems = useRead(inventoryApi.menuItems, {}, { topics: ['menu'] });
  const form = useForm(() => BLANK);
  const [problem, setProblem] = useState<string | null>(null);
  const { pending, change } = useChange();

  function submit(): void {
    const wrong = problemWith(form.values);
    setProblem(wrong);
    if (!wrong) change(() => add(form.values), { onDone: () => form.set(BLANK), show: setProblem });
  }

  return (
    <Card title={texts.title}>
      <Loaded read={menuItems}>
        {(items) => (
          <form
            className={styles.addForm}
            noValidate
            onSubmit={(event) => {
              event.preventDefault();
              submit();
            }}
          >
            <SelectField label={texts.item} {...form.field('name')}>
              <option value="">{texts.selectItem}</option>
              {items.map(({ id, title }) => (
                <option key={id} value={title}>
                  {title}
                </option>
              ))}
            </SelectField>
            <BottleFields form={form} />
            <Button type="submit" tone="primary" aria-disabled={pending}>
              {texts.submit}
            </Button>
            {problem && (
              <div className={styles.wholeRow}>
                <Problem>{problem}</Problem>
              </div>
            )}
            {items.length === 0 && <p className={`${styles.wholeRow} ${styles.detail}`}>{texts.noItems}</p>}
          </form>
        )}
      </Loaded>
    </Card>
  );
}

/** Also reaches a stock whose menu item has since been renamed or deleted. */
export function AddBottlesDialog({ stock: { name }, onClose }: StockDialogProps): ReactNode {
  const form = useForm(() => ({ ...BLANK, name }));
  const [problem, setProblem] = useState<string | null>(null);
  function check(): boolean {
    const wrong = problemWith(form.values);
    setProblem(wrong);
    return !wrong;
  }
  return (
    <FormDialog
      title={texts.named(name)}
      submitLabel={texts.action}
      save={() => add(form.values)}
      {...{ check, onClose }}
    >
      <Fields>
        <BottleFields form={form} />
      </Fields>
      {problem && <Problem>{problem}</Problem>}
    </FormDialog>
  );
}
