import type { ReactNode } from 'react';
import { decimalsOf } from '#shared/money/currencies.ts';
import { divide } from '#shared/money/divide.ts';
import { toMajor, toMinor, ZERO } from '#shared/money/money.ts';
import { Chip } from '../frame/chip.tsx';
import { paymentTexts } from './texts.ts';
import type { Tender } from './use-tender.ts';
import styles from './payment.module.css';

const PERCENTS = [10, 15, 20];

export function TipChips({ tender }: { tender: Tender }): ReactNode {
  const { amount, tip, currency, setTyped } = tender;
  return (
    <div className={styles.choices} role="group" aria-label={paymentTexts.tips}>
      <Chip chosen={!tip} onClick={() => setTyped('tip', '')}>
        {paymentTexts.noTip}
      </Chip>
      {PERCENTS.map((percent) => {
        const [part = ZERO] = divide(toMinor(amount, currency), [percent, 100 - percent]);
        const offered = toMajor(part, currency);
        return (
          <Chip
            key={percent}
            chosen={offered === tip}
            onClick={() => setTyped('tip', offered.toFixed(decimalsOf(currency)))}
          >
            {percent}%
          </Chip>
        );
      })}
    </div>
  );
}
