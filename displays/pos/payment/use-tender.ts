import { useState } from 'react';
import type { PaymentType } from '#shared/api/store.ts';
import { decimalsOf } from '#shared/money/currencies.ts';
import { formatMoney, minor, toMajor, toMinor } from '#shared/money/money.ts';
import { texts } from '../texts.ts';
import { readCash } from './cash.ts';

interface Counted {
  /** Null unless an amount of cash was given that covers the total. */
  tendered: number | null;
  change: number | null;
  problem: string | null;
}

/** How the guest is paying. Amounts are in major units. */
export interface Tender extends Counted {
  total: number;
  currency: string;
  types: PaymentType[];
  type: PaymentType | undefined;
  chooseType: (id: string) => void;
  /** The cash received. Empty means the exact amount. */
  typed: string;
  setTyped: (typed: string) => void;
}

const EXACT: Counted = { tendered: null, change: null, problem: null };

function count(typed: string, total: number, currency: string): Counted {
  const cash = readCash(typed, currency);
  if (cash === null)
    return { ...EXACT, problem: texts.payment.unreadable(total.toFixed(decimalsOf(currency))) };
  const change = toMajor(minor(cash - toMinor(total, currency)), currency);
  if (change < 0) return { ...EXACT, problem: texts.payment.short(formatMoney(-change, currency)) };
  return { tendered: toMajor(cash, currency), change, problem: null };
}

/** Starts at exact cash, so that the commonest payment takes no tap. */
export function useTender(total: number, currency: string, paymentTypes: readonly PaymentType[]): Tender {
  const [chosenId, chooseType] = useState<string | null>(null);
  const [typed, setTyped] = useState('');
  const types = paymentTypes.filter(({ isActive }) => isActive);
  const type =
    types.find(({ id }) => id === chosenId) ?? types.find(({ kind }) => kind === 'cash') ?? types[0];
  const counted = type?.kind === 'cash' && typed.trim() ? count(typed, total, currency) : EXACT;
  return { total, currency, types, type, chooseType, typed, setTyped, ...counted };
}
