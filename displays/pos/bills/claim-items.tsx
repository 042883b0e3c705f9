import type { ReactNode } from 'react';
import { formatMoney } from '#shared/money/money.ts';
import type { Bill } from '../cart/price-cart.ts';
import { Chip } from '../frame/chip.tsx';
import { quantityOf } from '../payment/bill-summary.tsx';
import { billTexts } from './texts.ts';
import styles from './bills.module.css';

/** For each item, how many each share takes. */
export type Claims = Record<string, readonly number[] | undefined>;

interface ClaimItemsProps {
  bill: Bill;
  ways: number;
  claims: Claims;
  onChange: (claims: Claims) => void;
}

export function ClaimItems({ bill, ways, claims, onChange }: ClaimItemsProps): ReactNode {
  return (
    <ul className={styles.items}>
      {bill.lines.map((line) => {
        const { key, title, quantity, amount } = line;
        const counts = Array.from({ length: ways }, (_, share) => claims[key]?.[share] ?? 0);
        const tap = (share: number, count: number): void =>
          onChange({ ...claims, [key]: counts.with(share, count < Math.max(quantity, 1) ? count + 1 : 0) });
        return (
          <li key={key}>
            <p>
              {quantityOf(line)} <bdi>{title}</bdi>
              <small>{[...line.details, formatMoney(amount, bill.currency)].join(' · ')}</small>
            </p>
            <div role="group" aria-label={title}>
              {counts.map((count, share) => (
                <Chip key={share} chosen={count > 0} onClick={() => tap(share, count)}>
                  {billTexts.shareNumber(share + 1)}
                  {count > 0 && quantity > 1 && <small>{billTexts.takes(count, quantity)}</small>}
                </Chip>
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
