import { useState, type ReactNode } from 'react';
import { useChange } from '#back-office/api/use-change.ts';
import { useForm } from '#back-office/forms/use-form.ts';
import { useStore } from '#back-office/shell/store-context.ts';
import { commonTexts } from '#back-office/texts/common.ts';
import { menuTexts } from '#back-office/texts/menu.ts';
import { Card } from '#back-office/ui/card.tsx';
import { call } from '#kit/api/call.ts';
import { Button } from '#kit/ui/button.tsx';
import { Problem } from '#kit/ui/field.tsx';
import { menuItemsApi, type OwnersMenuItem } from '#shared/api/menu.ts';
import { ItemFields } from './item-fields.tsx';
import { editsTo, valuesOf } from './item-values.ts';
import { pricedIn, withPlainPrices } from './prices.ts';
import styles from './item.module.css';

export function ItemForm({ item }: { item: OwnersMenuItem }): ReactNode {
  const { currency } = useStore();
  const saved = valuesOf(item, currency);
  const form = useForm(() => saved);
  const [basis, setBasis] = useState(saved);
  const [problem, setProblem] = useState<string | null>(null);
  const { pending, change } = useChange();

  // Fields left alone follow a change made on another screen, which Save would otherwise undo.
  if (editsTo(basis, saved)) {
    setBasis(saved);
    form.set({ ...saved, ...editsTo(basis, form.values) });
  }

  function save(element: HTMLFormElement): void {
    setProblem(null);
    if (!form.check(pricedIn(currency, menuItemsApi.update.input), element)) return;
    change(() => call(menuItemsApi.update, { id: item.id, ...withPlainPrices(form.values) }), {
      show: setProblem,
    });
  }

  return (
    <Card title={menuTexts.item.details}>
      <form
        className={styles.stack}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          save(event.currentTarget);
        }}
      >
        <ItemFields form={form} hasVariants={item.variants.length > 0} />
        {problem && <Problem>{problem}</Problem>}
        <div className={styles.save}>
          <p>{editsTo(saved, form.values) && menuTexts.item.unsaved}</p>
          <Button type="submit" size="small" tone="primary" aria-disabled={pending}>
            {commonTexts.save}
          </Button>
        </div>
      </form>
    </Card>
  );
}
