import { useState, type ComponentProps, type ReactNode } from 'react';
import { Dialog } from '#kit/aria/dialog.tsx';
import { Button } from '#kit/ui/button.tsx';
import { TextField } from '#kit/ui/field.tsx';
import { LIMITS } from '#shared/api/fields.ts';
import type { MenuItem } from '#shared/api/menu-item.ts';
import { decimalsOf } from '#shared/money/currencies.ts';
import { formatMoney, toMajor } from '#shared/money/money.ts';
import { amountOf } from '#shared/money/pricing.ts';
import { addonSections, afterTap, controlFor, ruleOf, unmetGroup } from '#shared/orders/addon-groups.ts';
import { trySellLine } from '#shared/orders/sell-line.ts';
import { addLine, changeLine, type Line } from '../cart/cart.ts';
import { editCart } from '../checkout/checkout.ts';
import { readCash } from '../payment/cash.ts';
import { texts } from '../texts.ts';
import { Allergens } from './allergens.tsx';
import { menuTexts } from './texts.ts';
import styles from './choices-dialog.module.css';

function Option({ title, price, ...input }: ComponentProps<'input'> & { price: string | null }): ReactNode {
  return (
    <label className={styles.option}>
      <input {...input} />
      <bdi>{title}</bdi>
      <span>{price}</span>
    </label>
  );
}

function readPrice(typed: string, currency: string): number | undefined {
  const amount = readCash(typed, currency);
  const price = amount === null ? Infinity : toMajor(amount, currency);
  return price <= LIMITS.price ? price : undefined;
}

interface ChoicesDialogProps {
  item: MenuItem;
  /** The line being changed. Without one, the item is added. */
  line: Line | undefined;
  currency: string;
  onClose: () => void;
}

export function ChoicesDialog({ item, line, currency, onClose }: ChoicesDialogProps): ReactNode {
  const { variants, addons, openPrice } = item;
  const [variantId, setVariantId] = useState(
    (variants.find(({ id }) => id === line?.variantId) ?? variants[0])?.id ?? null,
  );
  const [ticked, setTicked] = useState(line?.addonsIds ?? []);
  const [typed, setTyped] = useState(String(line?.quantity ?? 1));
  const [typedPrice, setTypedPrice] = useState(
    (line?.enteredPrice ?? (item.price || undefined))?.toFixed(decimalsOf(currency)) ?? '',
  );

  const addonsIds = addons.map(({ id }) => id).filter((id) => ticked.includes(id));
  const quantity = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
  const valid = quantity >= 1 && quantity <= LIMITS.quantity;
  const enteredPrice = openPrice ? readPrice(typedPrice, currency) : undefined;
  const choice = { variantId, addonsIds, enteredPrice, quantity: valid ? quantity : 1 };
  // The amount is before added tax, so the order's type makes no difference to it.
  const sold = trySellLine(item, choice, currency, 'dinein');
  const unmet = unmetGroup(item.addonGroups, addonsIds);
  const hasOptions = variants.length + addons.length > 0;
  const action = line ? texts.save : texts.choices.add;

  const submit = (): void => {
    if (!valid || !sold) return;
    const dish = { ...choice, itemId: item.id, title: item.title, notes: null };
    editCart((cart) => (line ? changeLine(cart, line.key, choice) : addLine(cart, dish)));
    onClose();
  };

  return (
    <Dialog
      title={hasOptions ? texts.choices.title : openPrice ? menuTexts.enterPrice : texts.choices.quantity}
      onClose={onClose}
      onSubmit={submit}
      footer={
        <>
          {unmet && (
            <p className={styles.unmet} role="status">
              <bdi>{unmet.title}</bdi>: {ruleOf(unmet)}
            </p>
          )}
          <Button
            type="submit"
            tone="primary"
            size="large"
            disabled={!valid || !sold}
            autoFocus={hasOptions && !openPrice}
          >
            {sold ? `${action} · ${formatMoney(toMajor(amountOf(sold), currency), currency)}` : action}
          </Button>
        </>
      }
    >
      <p className={styles.item}>
        {item.image && <img src={item.image} alt="" />}
        <span>
          <bdi>{item.title}</bdi>
          <Allergens item={item} />
        </span>
      </p>
      {openPrice && (
        <TextField
          label={menuTexts.priceIn(currency)}
          inputMode="decimal"
          autoComplete="off"
          autoFocus
          value={typedPrice}
          problem={typedPrice && enteredPrice === undefined ? menuTexts.badPrice(currency) : null}
          onFocus={(event) => event.target.select()}
          onChange={(event) => setTypedPrice(event.target.value)}
        />
      )}
      {variants.length > 0 && (
        <fieldset className={styles.options}>
          <legend>{texts.choices.variants}</legend>
          {variants.map(({ id, title, price }) => (
            <Option
              key={id}
              type="radio"
              name="variant"
              title={title}
              price={openPrice ? null : formatMoney(price, currency)}
              checked={id === variantId}
              onChange={() => setVariantId(id)}
            />
          ))}
        </fieldset>
      )}
      {addonSections(item).map(({ group, addons: offered }) => (
        <fieldset key={group?.id ?? ''} className={styles.options}>
          <legend>
            <bdi>{group?.title ?? texts.choices.addons}</bdi> {group && <small>{ruleOf(group)}</small>}
          </legend>
          {offered.map(({ id, title, price }) => (
            <Option
              key={id}
              title={title}
              price={`+${formatMoney(price, currency)}`}
              {...controlFor(addonsIds, id, group)}
              onChange={() => setTicked(afterTap(addonsIds, id, group))}
            />
          ))}
        </fieldset>
      ))}
      <TextField
        label={texts.choices.quantity}
        inputMode="numeric"
        autoComplete="off"
        autoFocus={!hasOptions && !openPrice}
        value={typed}
        problem={valid ? null : texts.choices.badQuantity}
        onFocus={(event) => event.target.select()}
        onChange={(event) => setTyped(event.target.value)}
      />
    </Dialog>
  );
}
