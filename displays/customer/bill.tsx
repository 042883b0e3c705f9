import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { CartView } from '#shared/live/cart-view.ts';
import { formatMoney } from '#shared/money/money.ts';
import { FigureRow } from './figure-row.tsx';
import { Picture } from './picture.tsx';
import { texts } from './texts.ts';
import styles from './bill.module.css';

type OpenCart = Extract<CartView, { stage: 'ringing' | 'paying' }>;
type Paying = Extract<CartView, { stage: 'paying' }>;

function Line({ line, currency }: { line: OpenCart['lines'][number]; currency: string }): ReactNode {
  const element = useRef<HTMLLIElement>(null);
  // Keyed by what it shows, so this runs for the line that was just rung or changed.
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <li ref={element} className={styles.line}>
      <Picture className={styles.picture} src={line.image} />
      <span className={styles.quantity}>{line.shared ? texts.shared : `${line.quantity}×`}</span>
      <div className={styles.dish}>
        <p dir="auto">{line.title}</p>
        {line.details.length > 0 && (
          <p className={styles.details} dir="auto">
            {line.details.join(' · ')}
          </p>
        )}
      </div>
      <span className={styles.amount}>{formatMoney(line.amount, currency)}</span>
    </li>
  );
}

export function Bill({ cart, storeName }: { cart: OpenCart; storeName: string | undefined }): ReactNode {
  const { currency, lines } = cart;
  const paying = cart.stage === 'paying';
  const [tendered, change] = paying ? [cart.tendered, cart.change] : [null, null];
  const { discount, service, whole } = cart;
  const { subtotal, taxTotal, total } = whole ?? cart;
  const { share, tip, rounding, taking = cart.total }: Partial<Paying> = paying ? cart : {};
  // A small screen has no room for the tax as well as all of these and the change.
  const isCrowded = change !== null && [discount, service, whole, tip, rounding].filter(Boolean).length > 3;
  const rows: [string, number | undefined][] = [
    [texts.discount, discount && -discount],
    [texts.service, service],
    [texts.subtotal, isCrowded ? undefined : subtotal],
    [texts.tax, isCrowded ? undefined : taxTotal],
    [texts.total, taking === total ? undefined : total],
    [texts.paidSoFar, whole && -whole.paid],
    [texts.tip, tip],
    [texts.rounding, rounding],
  ];
  return (
    <div className={styles.bill}>
      <div className={styles.order}>
        <div className={styles.head}>
          <h1>{share ?? texts.yourOrder}</h1>
          <p>{texts.items(lines.reduce((count, { quantity }) => count + quantity, 0))}</p>
        </div>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a long list scrolls by keyboard too */}
        <ul className={styles.lines} aria-label={texts.yourOrder} tabIndex={0}>
          {lines.map((line) => (
            <Line key={`${line.key} ${line.quantity} ${line.amount}`} line={line} currency={currency} />
          ))}
        </ul>
      </div>
      <div className={styles.totals}>
        <p className={styles.store} dir="auto">
          {storeName}
        </p>
        <dl aria-live="polite">
          {rows.map(
            ([label, amount]) =>
              amount !== undefined && <FigureRow key={label} {...{ label, amount, currency }} />,
          )}
          <FigureRow
            label={paying ? texts.toPay : texts.total}
            amount={taking}
            currency={currency}
            large={change === null}
          />
          {tendered !== null && <FigureRow label={texts.paid} amount={tendered} currency={currency} />}
          {change !== null && <FigureRow label={texts.change} amount={change} currency={currency} large />}
        </dl>
      </div>
    </div>
  );
}
