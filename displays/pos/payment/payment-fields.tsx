import { Banknote, CreditCard, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { TextField } from '#kit/ui/field.tsx';
import { decimalsOf } from '#shared/money/currencies.ts';
import { formatMoney, toMajor, toMinor } from '#shared/money/money.ts';
import { Chip } from '../frame/chip.tsx';
import { useHoldLock } from '../lock/activity.ts';
import { texts } from '../texts.ts';
import { likelyCash } from './cash.ts';
import type { Tender } from './use-tender.ts';
import styles from './payment.module.css';

const ICONS = { cash: Banknote, card: CreditCard, other: Wallet };

export function ChangeDue({ change, currency }: { change: number | null; currency: string }): ReactNode {
  useHoldLock();
  return (
    <p className={styles.change} role="status">
      {texts.payment.change} <strong>{change === null ? '–' : formatMoney(change, currency)}</strong>
    </p>
  );
}

function CashFields({ tender }: { tender: Tender }): ReactNode {
  const { total, currency, typed, setTyped, tendered, change, problem } = tender;
  const figure = (amount: number): string => amount.toFixed(decimalsOf(currency));
  const notes = likelyCash(toMinor(total, currency), currency).map((amount) => toMajor(amount, currency));
  return (
    <>
      <div className={styles.choices} role="group" aria-label={texts.payment.notes}>
        <Chip chosen={typed === ''} onClick={() => setTyped('')}>
          {texts.payment.exact}
        </Chip>
        {notes.map((amount) => (
          <Chip key={amount} chosen={amount === tendered} onClick={() => setTyped(figure(amount))}>
            {formatMoney(amount, currency).replace(/\.0+$/, '')}
          </Chip>
        ))}
      </div>
      <TextField
        label={texts.payment.received}
        inputMode="decimal"
        autoComplete="off"
        placeholder={figure(total)}
        value={typed}
        problem={problem}
        onChange={(event) => setTyped(event.target.value)}
      />
      <ChangeDue change={problem ? null : (change ?? 0)} currency={currency} />
    </>
  );
}

export function PaymentFields({ tender, disabled }: { tender: Tender; disabled: boolean }): ReactNode {
  useHoldLock();
  return (
    <fieldset className={styles.payment} aria-label={texts.payment.type} disabled={disabled}>
      <div className={styles.types}>
        {tender.types.map(({ id, title, kind }) => (
          <Chip
            key={id}
            icon={ICONS[kind]}
            chosen={id === tender.type?.id}
            onClick={() => tender.chooseType(id)}
          >
            {title}
          </Chip>
        ))}
      </div>
      {tender.type?.kind === 'cash' && <CashFields tender={tender} />}
    </fieldset>
  );
}
