import { Banknote, CreditCard, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { TextField } from '#kit/ui/field.tsx';
import { decimalsOf } from '#shared/money/currencies.ts';
import { formatMoney, toMajor, toMinor } from '#shared/money/money.ts';
import { Chip } from '../frame/chip.tsx';
import { useHoldLock } from '../lock/activity.ts';
import { texts } from '../texts.ts';
import { likelyCash } from './cash.ts';
import { paymentTexts } from './texts.ts';
import { TipChips } from './tip-chips.tsx';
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

interface FigureFieldProps {
  tender: Tender;
  field: keyof Tender['typed'];
  label: string;
  /** What it means when left empty. */
  standIn: number;
}

function FigureField({ tender, field, label, standIn }: FigureFieldProps): ReactNode {
  return (
    <TextField
      label={label}
      inputMode="decimal"
      autoComplete="off"
      placeholder={standIn.toFixed(decimalsOf(tender.currency))}
      value={tender.typed[field]}
      problem={tender.problems[field]}
      onChange={(event) => tender.setTyped(field, event.target.value)}
    />
  );
}

function CashFields({ tender }: { tender: Tender }): ReactNode {
  const { total, currency, typed, setTyped, tendered, change, rounding, problems } = tender;
  const figure = (amount: number): string => amount.toFixed(decimalsOf(currency));
  const notes = likelyCash(toMinor(total, currency), currency).map((amount) => toMajor(amount, currency));
  return (
    <>
      <FigureField tender={tender} field="cash" label={texts.payment.received} standIn={total} />
      <div className={styles.choices} role="group" aria-label={texts.payment.notes}>
        <Chip chosen={typed.cash === ''} onClick={() => setTyped('cash', '')}>
          {texts.payment.exact}
        </Chip>
        {notes.map((amount) => (
          <Chip key={amount} chosen={amount === tendered} onClick={() => setTyped('cash', figure(amount))}>
            {formatMoney(amount, currency).replace(/\.0+$/, '')}
          </Chip>
        ))}
      </div>
      {rounding && (
        <p className={styles.rounding}>{paymentTexts.rounding(formatMoney(rounding, currency))}</p>
      )}
      <ChangeDue change={problems.cash ? null : (change ?? 0)} currency={currency} />
    </>
  );
}

interface PaymentFieldsProps {
  tender: Tender;
  disabled: boolean;
  /** The guest may pay less than is due. */
  inParts?: boolean;
}

export function PaymentFields({ tender, disabled, inParts }: PaymentFieldsProps): ReactNode {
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
      {(inParts || tender.takesTips) && (
        <div className={styles.figures}>
          {inParts && (
            <FigureField tender={tender} field="amount" label={paymentTexts.amount} standIn={tender.due} />
          )}
          {tender.takesTips && (
            <FigureField tender={tender} field="tip" label={paymentTexts.tip} standIn={0} />
          )}
        </div>
      )}
      {tender.takesTips && <TipChips tender={tender} />}
      {tender.type?.kind === 'cash' && <CashFields tender={tender} />}
    </fieldset>
  );
}
