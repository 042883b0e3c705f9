import { useState } from 'react';
import type { PaymentType } from '#shared/api/store.ts';
import { cashRoundingOf } from '#shared/money/cash-rounding.ts';
import { decimalsOf } from '#shared/money/currencies.ts';
import { formatMoney, minor, sum, toMajor, toMinor, ZERO, type Minor } from '#shared/money/money.ts';
import type { Settings } from '../live.ts';
import type { Payment } from '../outbox/entry.ts';
import { texts } from '../texts.ts';
import { readCash } from './cash.ts';
import { paymentTexts } from './texts.ts';

type Field = 'amount' | 'tip' | 'cash';

/** How the guest is paying. Amounts are in major units. */
export interface Tender {
  due: number;
  /** What comes off the bill. */
  amount: number;
  tip: number | undefined;
  rounding: number | undefined;
  /** The three together. */
  total: number;
  /** Null unless an amount of cash was given that covers the total. */
  tendered: number | null;
  change: number | null;
  currency: string;
  types: PaymentType[];
  type: PaymentType | undefined;
  chooseType: (id: string) => void;
  takesTips: boolean;
  /** Empty means all that is due, no tip, and exact cash. */
  typed: Record<Field, string>;
  setTyped: (field: Field, typed: string) => void;
  problems: Record<Field, string | null>;
  isReady: boolean;
}

/** Starts at exact cash, so that the commonest payment takes no tap. */
export function useTender(
  due: number,
  currency: string,
  { paymentTypes, houseRules }: Pick<Settings, 'paymentTypes' | 'houseRules'>,
): Tender {
  const [chosenId, chooseType] = useState<string | null>(null);
  const [typed, setAll] = useState({ amount: '', tip: '', cash: '' });
  const types = paymentTypes.filter(({ isActive }) => isActive);
  const type =
    types.find(({ id }) => id === chosenId) ?? types.find(({ kind }) => kind === 'cash') ?? types[0];
  const inCash = type?.kind === 'cash';
  const major = (amount: Minor): number => toMajor(amount, currency);

  const problems: Tender['problems'] = { amount: null, tip: null, cash: null };
  const read = (field: Field): Minor | null => {
    if (!typed[field].trim()) return null;
    const figure = readCash(typed[field], currency);
    if (figure === null) problems[field] = texts.payment.unreadable(due.toFixed(decimalsOf(currency)));
    return figure;
  };

  const whole = toMinor(due, currency);
  const amount = read('amount') ?? whole;
  if (amount > whole) problems.amount = paymentTexts.tooMuch(formatMoney(due, currency));
  if (amount === 0 && whole > 0) problems.amount = paymentTexts.nothing;
  const tip = (houseRules.tips ? read('tip') : null) ?? ZERO;
  const rounding =
    inCash && amount === whole ? cashRoundingOf(sum([amount, tip]), houseRules.cashRounding, currency) : ZERO;
  const total = sum([amount, tip, rounding]);
  const given = inCash ? read('cash') : null;
  if (given !== null && given < total)
    problems.cash = texts.payment.short(formatMoney(major(minor(total - given)), currency));
  const cash = problems.cash ? null : given;

  return {
    due,
    amount: major(amount),
    tip: major(tip) || undefined,
    rounding: major(rounding) || undefined,
    total: major(total),
    tendered: cash === null ? null : major(cash),
    change: cash === null ? null : major(minor(cash - total)),
    currency,
    types,
    type,
    chooseType,
    takesTips: houseRules.tips,
    typed,
    setTyped: (field, text) => setAll((before) => ({ ...before, [field]: text })),
    problems,
    isReady: Object.values(problems).every((problem) => problem === null),
  };
}

/** As a sale keeps it until the hub has it. */
export function paymentOf({ type, amount, tendered, tip, rounding }: Tender): Payment {
  return { type: type ?? null, total: amount, tendered, tip, rounding };
}
