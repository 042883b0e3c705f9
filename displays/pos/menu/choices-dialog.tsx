import { useState, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { LIMITS } from '#shared/api/fields.ts';
import type { MenuItem, MenuOption } from '#shared/api/menu-item.ts';
import { formatMoney, toMajor } from '#shared/money/money.ts';
import { amountOf } from '#shared/money/pricing.ts';
import { sellLine } from '#shared/orders/sell-line.ts';
import { addLine, changeLine, type Line } from '../cart/cart.ts';
import { editCart } from '../checkout/checkout.ts';
import { texts } from '../texts.ts';
import styles from './choices-dialog.module.css';

interface OptionsProps {
  legend: string;
  type: 'radio' | 'checkbox';
  options: readonly MenuOption[];
  chosen: readonly (string | null)[];
  currency: string;
  onToggle: (id: string) => void;
}

function Options({ legend, type, options, chosen, currency, onToggle }: OptionsProps): ReactNode {
  if (options.length === 0) return null;
  return (
    <fieldset className={styles.options}>
      <legend>{legend}</legend>
      {options.map(({ id, title, price }) => (
        <label key={id} className={styles.option}>
          <input type={type} name={legend} checked={chosen.includes(id)} onChange={() => onToggle(id)} />
          <bdi>{title}</bdi>
          <span>
            {type === 'checkbox' && '+'}
            {formatMoney(price, currency)}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

interface ChoicesDialogProps {
  item: MenuItem;
  /** The line being changed. Without one, the item is added. */
  line: Line | undefined;
  currency: string;
  onClose: () => void;
}

export function ChoicesDialog({ item, line, currency, onClose }: ChoicesDialogProps): ReactNode {
  const { variants, addons } = item;
  const [variantId, setVariantId] = useState(
    (variants.find(({ id }) => id === line?.variantId) ?? variants[0])?.id ?? null,
  );
  const [ticked, setTicked] = useState(line?.addonsIds ?? []);
  const [typed, setTyped] = useState(String(line?.quantity ?? 1));

  const addonsIds = addons.map(({ id }) => id).filter((id) => ticked.includes(id));
  const quantity = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
  const valid = quantity >= 1 && quantity <= LIMITS.quantity;
  const choice = { variantId, addonsIds, quantity: valid ? quantity : 1 };
  const amount = toMajor(amountOf(sellLine(item, choice, currency)), currency);
  const hasOptions = variants.length + addons.length > 0;

  const toggle = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
  const submit = (): void => {
    if (!valid) return;
    const dish = { ...choice, itemId: item.id, title: item.title, notes: null };
    editCart((cart) => (line ? changeLine(cart, line.key, choice) : addLine(cart, dish)));
    onClose();
  };

  return (
    <Dialog
      title={hasOptions ? texts.choices.title : texts.choices.quantity}
      onClose={onClose}
      onSubmit={submit}
      footer={
        <Button type="submit" tone="primary" size="large" disabled={!valid} autoFocus={hasOptions}>
          {line ? texts.save : texts.choices.add} · {formatMoney(amount, currency)}
        </Button>
      }
    >
      <p className={styles.item}>
        {item.image && <img src={item.image} alt="" />}
        <bdi>{item.title}</bdi>
      </p>
      <Options
        legend={texts.choices.variants}
        type="radio"
        options={variants}
        chosen={[variantId]}
        currency={currency}
        onToggle={setVariantId}
      />
      <Options
        legend={texts.choices.addons}
        type="checkbox"
        options={addons}
        chosen={addonsIds}
        currency={currency}
        onToggle={toggle}
      />
      <TextField
        label={texts.choices.quantity}
        inputMode="numeric"
        autoComplete="off"
        autoFocus={!hasOptions}
        value={typed}
        problem={valid ? null : texts.choices.badQuantity}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setTyped(event.target.value)}
      />
    </Dialog>
  );
}
